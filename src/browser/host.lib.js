// Emscripten links this in as the body of `bokgi_host`, which host.cpp declares.
mergeInto(LibraryManager.library, {
  bokgi_host: function (request) {
    return allocateUTF8(Module["host"](UTF8ToString(request)));
  },
});
