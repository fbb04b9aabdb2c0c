#include "process/supervisor/streams.hpp"

#include <sys/mman.h>

namespace bokgi::process::supervisor {
namespace {

// Valid until the next call.
std::string_view read_block(const Pipe& pipe) {
  static char block[1 << 16];
  const ssize_t count = read(pipe.reader.number(), block, sizeof block);
  return {block, count > 0 ? static_cast<std::size_t>(count) : 0};
}

}  // namespace

Pipe Pipe::open() {
  int ends[2];
  checked(pipe2(ends, O_CLOEXEC), "pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Streams::Streams()
    : input_writer_(checked(memfd_create("input", MFD_CLOEXEC), "memfd_create")),
      input_reader_(open_input()) {
  checked(input_reader_.number(), "open");
  fcntl(output_descriptor(), F_SETFL, O_NONBLOCK);
  fcntl(errors_descriptor(), F_SETFL, O_NONBLOCK);
}

void Streams::set_input(std::string_view bytes) {
  checked(ftruncate(input_writer_.number(), static_cast<off_t>(bytes.size())), "ftruncate");
  lseek(input_writer_.number(), 0, SEEK_SET);
  checked(write_all(input_writer_, bytes) ? 0 : -1, "write");
}

void Streams::rewind() const {
  lseek(input_reader_.number(), 0, SEEK_SET);
  fcntl(output_pipe_.writer.number(), F_SETFL, 0);
  fcntl(errors_pipe_.writer.number(), F_SETFL, 0);
}

void Streams::attach() const {
  dup2(input_reader_.number(), STDIN_FILENO);
  dup2(output_pipe_.writer.number(), STDOUT_FILENO);
  dup2(errors_pipe_.writer.number(), STDERR_FILENO);
}

bool Streams::read_output() {
  const std::string_view block = read_block(output_pipe_);
  output_ += block.substr(0, kOutputLimit - output_.size());
  output_size_ += static_cast<std::int64_t>(block.size());
  return !block.empty();
}

bool Streams::read_errors() {
  const std::string_view block = read_block(errors_pipe_);
  errors_.add(block);
  return !block.empty();
}

void Streams::move_into(JobResult& outcome) {
  // Bounded, in case a server misbehaves and goes on writing. No pipe holds more than this.
  constexpr int kMostBlocks = 32;
  for (int block = 0; block < kMostBlocks && read_output();) ++block;
  for (int block = 0; block < kMostBlocks && read_errors();) ++block;
  if (std::exchange(output_size_, 0) > kOutputLimit) outcome.exceeded = Limit::output;
  outcome.output = std::exchange(output_, {});
  outcome.read_input = lseek(input_reader_.number(), 0, SEEK_CUR) > 0;
  errors_.move_into(outcome);
}

}  // namespace bokgi::process::supervisor
