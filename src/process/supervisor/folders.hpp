#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "process/job.hpp"

namespace bokgi::process::supervisor {

/// The names in a folder, without "." and "..". Empty when it cannot be read.
Words names_in(const std::string& folder);

/// Where a link leads; empty when it is none.
std::string target_of(const std::string& link);

/// A private temporary folder that holds the box and the scratch folder, and is removed with this object.
/// The scratch folder becomes the working folder.
class Folders {
 public:
  explicit Folders(const std::vector<File>& files);
  Folders(const Folders&) = delete;
  ~Folders();

  /// With no link in it, so that it is a prefix of what the kernel calls the files inside.
  const std::string& root() const { return root_; }
  std::string scratch() const { return root_ + "/scratch"; }
  /// The folder's name is random, and a report must not be.
  void hide_root_in(std::string& text) const;

  /// Safe while a job runs. Folders that cannot be looked into count as past the limit.
  std::int64_t scratch_bytes() const;
  std::int64_t deleted_bytes_held_by(pid_t process) const;

  // These only while no job runs.
  void place(const std::vector<File>& files) const;
  /// The regular files only: links are never followed.
  std::vector<File> scratch_files() const;
  bool empty_scratch() const;

 private:
  void remove_root() const;

  std::string root_;
};

}  // namespace bokgi::process::supervisor
