#pragma once

#include <dlfcn.h>
#include <initializer_list>
#include <stdexcept>
#include <string>

namespace judge {

// Its sentence says what to install.
class LibraryAbsent : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A library that is opened when it is first needed, so that no other command has to have it or wait for it.
class SharedLibrary {
public:
    // Opens the first of these files that there is. `if_absent` tells the user what to install.
    SharedLibrary(std::initializer_list<const char*> files, const std::string& if_absent) {
        for (const auto* file : files) {
            handle_ = handle_ != nullptr ? handle_ : dlopen(file, RTLD_LAZY);
        }
        if (handle_ == nullptr) {
            throw LibraryAbsent(if_absent);
        }
    }

    template <typename Function>
    Function* function(const char* name) const {
        void* const found = dlsym(handle_, name);
        if (found == nullptr) {
            throw LibraryAbsent(std::string("a library is too old: it has no ") + name);
        }
        return reinterpret_cast<Function*>(found);
    }

private:
    void* handle_ = nullptr;
};

} // namespace judge
