#pragma once

#include <string>
#include <string_view>

#include "process/descriptor.hpp"
#include "process/job.hpp"
#include "process/supervisor/error_log.hpp"

namespace bokgi::process::supervisor {

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  static Pipe open();
};

/// The standard streams of every job. They stay open between jobs, so a warm server inherits them once.
/// Input is a regular file, as on contest judges: fast readers ask for its size or map it.
class Streams {
 public:
  Streams();

  void set_input(std::string_view bytes);
  /// Goes back to the start of the input, and undoes any flags that the last program set.
  void rewind() const;
  /// The input from its start, apart from standard input.
  Descriptor open_input() const { return open_to_read(input_writer_.path()); }
  /// In a new child: makes these its descriptors 0, 1 and 2.
  void attach() const;

  int output_descriptor() const { return output_pipe_.reader.number(); }
  int errors_descriptor() const { return errors_pipe_.reader.number(); }
  /// Each takes in one block without waiting, and says whether there was any.
  bool read_output();
  bool read_errors();
  std::int64_t output_size() const { return output_size_; }

  /// Call it once no writer is left running.
  void move_into(JobResult& outcome);

 private:
  Descriptor input_writer_;
  Descriptor input_reader_;
  Pipe output_pipe_ = Pipe::open();
  Pipe errors_pipe_ = Pipe::open();
  std::string output_;
  std::int64_t output_size_ = 0;
  ErrorLog errors_;
};

}  // namespace bokgi::process::supervisor
