#include "core/number_reader.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "core/registry.hpp"
#include "core/simd.hpp"

namespace bokgi {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Range kValues{-1, 1'000'000'000};

// Hands the text over in pieces of up to `piece` bytes, as a pipe may.
std::vector<std::int32_t> read(std::string_view text, std::int64_t count, std::size_t piece = 1 << 20) {
  NumberReader reader(
      [&](char* buffer, std::size_t capacity) {
        const std::size_t copied = text.copy(buffer, std::min(capacity, piece));
        text.remove_prefix(copied);
        return copied;
      },
      0);
  std::vector<std::int32_t> numbers = reader.list({"value", kValues, 0, count, &find_problem("discs")});
  reader.finish();
  return numbers;
}

Error refusal(std::string_view text, std::int64_t count) {
  try {
    read(text, count);
  } catch (const InputError& error) {
    return error.error();
  }
  ADD_FAILURE() << "accepted " << text;
  return {};
}

TEST(NumberReader, TakesTextAsPeopleSaveAndPasteIt) {
  for (const std::string_view text :
       {"1 20 3\n", "1 20 3", "1\r\n20\r\n3\r\n", "\uFEFF1\t20\t3", "1\u00A020\u30003\u00A0",
        "\n\n 1 \n\n20\n 3 \n\n", "1\r20\r3", "1\u200B \u200B20 \u200B 3", "+1 020 3", "\uFEFF\r\n1 20 3"}) {
    for (const std::size_t piece : {1, 2, 100})
      EXPECT_THAT(read(text, 3, piece), ElementsAre(1, 20, 3)) << text;
  }
}

TEST(NumberReader, NamesTheLineTheFieldAndWhatItFound) {
  for (const std::string word : {"abc", "1.5", "1,000", "1e3", "-", "+-1", "5-", "１２", "1\u200B2"}) {
    const Error error = refusal("7\n\n8 " + word + "\n9", 4);
    EXPECT_EQ(error.kind, Error::Kind::malformed) << word;
    EXPECT_EQ(error.line, 3);
    EXPECT_EQ(error.field, "value");
    EXPECT_THAT(error.message.english,
                AllOf(HasSubstr("line 3"), HasSubstr("3 of 4"), HasSubstr("1,000,000,000"), HasSubstr(word)));
    EXPECT_THAT(error.message.korean, HasSubstr("3번째 줄"));
  }
}

TEST(NumberReader, RefusesNumbersThatWouldWrapRound) {
  for (const std::string& word :
       {"1000000001"s, "-2"s, "4294967297"s, "18446744073709551617"s, std::string(500, '9')}) {
    EXPECT_EQ(refusal(word + ' ', 1).kind, Error::Kind::out_of_limits) << word;
  }
}

TEST(NumberReader, TellsEmptyFromShortFromLong) {
  EXPECT_THAT(refusal(" \r\n", 2).message.english, HasSubstr("is empty"));
  EXPECT_THAT(refusal("1\n2\n\n\n", 3).message.english,
              AllOf(HasSubstr("line 2"), HasSubstr("ends too soon")));
  EXPECT_THAT(refusal("1\n2\n3", 2).message.english,
              AllOf(HasSubstr("line 3"), HasSubstr("end of the input")));
}

TEST(NumberReader, SaysWhenTheBytesAreNotUtf8) {
  for (const std::string& bytes :
       {"\xFF\xFE\x31\0 \0"s, "\x31\0 \0\x32\0"s, "\0\x31\0 "s, "1 \xB0\xA1"s, "1\xA0\x32"s, "1 \xE3\x80"s}) {
    EXPECT_THAT(refusal(bytes, 2).message.english, HasSubstr("not UTF-8"));
  }
}

TEST(NumberReader, QuotesNoControlCharacter) {
  EXPECT_THAT(refusal("\x1b[2J", 1).message.english, HasSubstr("\\x1b[2J"));
}

TEST(NumberReader, AllocatesNothingOnAHeadersWord) {
  EXPECT_THAT(refusal("1 2", INT64_MAX / 8).message.english, HasSubstr("ends too soon"));
}

TEST(NumberReader, TheBlockPathReadsWhatWasWrittenAndCountsLines) {
  constexpr std::string_view kGaps[] = {" ", " ", " ", " ", "\n", "\r\n", "\t", "   ", "\u00A0"};
  Random random(1);
  for (const InstructionSet set : instruction_sets()) {
    use_instruction_set(set);
    for (int made = 0; made < 60; ++made) {
      const bool plain = made % 2 == 0;
      const int most = random.one_of({9, 1'000, 100'000'000, 1'000'000'000});
      std::vector<std::int32_t> numbers(random.between(1, made < 4 ? 30'000 : 400));
      std::vector<std::size_t> starts;
      std::string text;
      for (std::int32_t& number : numbers) {
        number = random.edgy({plain ? 0 : -1, most});
        starts.push_back(text.size());
        text += formatted("{:0{}}", number, random.one_in(50) ? random.between(1, 20) : 1);
        text += kGaps[random.between(0, plain ? 7 : 8)];
      }
      ASSERT_EQ(read(text, std::ssize(numbers), random.one_of({63, 200, 1 << 20})), numbers);

      const auto spoilt = static_cast<std::ptrdiff_t>(starts[random.between(0, std::ssize(starts) - 1)]);
      text.insert(spoilt, random.one_in(2) ? "x " : "2000000000 ");
      ASSERT_EQ(refusal(text, std::ssize(numbers)).line,
                1 + std::count(text.begin(), text.begin() + spoilt, '\n'));
    }
  }
}

TEST(NumberReader, ReadsAListOfWordsHoweverTheyAreSpaced) {
  constexpr std::string_view kWords[] = {"U+", "U-", "T3", "long"};  // "T3" has the same guess as "U+".
  NumberReader reader("U- U+ T3  U+\r\nlong U-");
  EXPECT_EQ(reader.list_of({.name = "turn", .list_size = 6}, kWords), (std::vector{1, 0, 2, 0, 3, 1}));
  reader.finish();
}

}  // namespace
}  // namespace bokgi
