#pragma once

#include <string>
#include <string_view>

#include "process/job.hpp"

namespace bokgi::process::supervisor {

/// Sorts standard error into probe lines and the rest, in bounded memory however much arrives.
class ErrorLog {
 public:
  void add(std::string_view bytes);
  void move_into(JobResult& outcome);

 private:
  void add_probe(std::string_view part);
  void add_ordinary(std::string_view part);
  void shorten_to(std::size_t tail);

  std::string ordinary_;
  std::string probes_;
  bool shortened_ = false;
  bool probes_cut_ = false;
  bool at_line_start_ = true;
  bool in_probe_ = false;
};

}  // namespace bokgi::process::supervisor
