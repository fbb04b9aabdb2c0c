// discs (원판 돌리기, 17822): a plain solution that follows the rules step by step.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class Main {
  static final int BLANK = 0;

  static int nextInt(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static void turn(int[][] board, int x, int d, int k) {
    int m = board[0].length;
    int shift = d == 0 ? k : -k;
    for (int i = x - 1; i < board.length; i += x) {
      int[] before = board[i].clone();
      for (int j = 0; j < m; j++) board[i][Math.floorMod(j + shift, m)] = before[j];
    }
  }

  static boolean hasEqualNeighbour(int[][] board, int i, int j) {
    int m = board[0].length;
    int value = board[i][j];
    return value == board[i][(j + 1) % m]
        || value == board[i][(j + m - 1) % m]
        || (i > 0 && value == board[i - 1][j])
        || (i + 1 < board.length && value == board[i + 1][j]);
  }

  // Returns whether anything was erased.
  static boolean erase(int[][] board) {
    int[][] before = new int[board.length][];
    for (int i = 0; i < board.length; i++) before[i] = board[i].clone();
    boolean erased = false;
    for (int i = 0; i < board.length; i++) {
      for (int j = 0; j < board[i].length; j++) {
        if (before[i][j] != BLANK && hasEqualNeighbour(before, i, j)) {
          board[i][j] = BLANK;
          erased = true;
        }
      }
    }
    return erased;
  }

  static long sumOf(int[][] board) {
    long sum = 0;
    for (int[] disc : board) {
      for (int value : disc) sum += value;
    }
    return sum;
  }

  static void nudge(int[][] board) {
    long sum = sumOf(board);
    long count = 0;
    for (int[] disc : board) {
      for (int value : disc) {
        if (value != BLANK) count++;
      }
    }
    for (int[] disc : board) {
      for (int j = 0; j < disc.length; j++) {
        if (disc[j] == BLANK) continue;
        // Multiplying compares with the mean, sum / count, without rounding it.
        if (disc[j] * count > sum) {
          disc[j]--;
        } else if (disc[j] * count < sum) {
          disc[j]++;
        }
      }
    }
  }

  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = nextInt(in);
    int m = nextInt(in);
    int t = nextInt(in);
    int[][] board = new int[n][m];
    for (int[] disc : board) {
      for (int j = 0; j < m; j++) disc[j] = nextInt(in);
    }
    for (int round = 0; round < t; round++) {
      turn(board, nextInt(in), nextInt(in), nextInt(in));
      if (!erase(board)) nudge(board);
    }
    System.out.println(sumOf(board));
  }
}
