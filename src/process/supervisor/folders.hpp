#pragma once

#include <string>
#include <vector>

#include "process/job.hpp"

namespace bokgi::process::supervisor {

/// The names in a folder, without "." and "..". Empty when it cannot be read.
Words names_in(const std::string& folder);

/// The box and the scratch folder, which becomes the working folder. Confined, bubblewrap has made both;
/// otherwise they are made here and removed with this object.
class Folders {
 public:
  explicit Folders(const Setup& setup);
  Folders(const Folders&) = delete;
  ~Folders();

  std::string scratch() const { return root_ + "/scratch"; }
  /// The regular files only: links are never followed.
  std::vector<File> scratch_files() const;
  bool empty_scratch() const;

 private:
  void remove_root() const;

  std::string root_;  ///< Empty when confined.
};

}  // namespace bokgi::process::supervisor
