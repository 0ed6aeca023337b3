#pragma once

#include <clocale>

namespace judge {

// Puts this thread in a UTF-8 locale while it lives, for the C libraries that know only ASCII outside one.
class Utf8Locale {
public:
    Utf8Locale() : previous_(uselocale(utf8())) {}
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(previous_); }

private:
    static locale_t utf8() {
        static const locale_t made = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return made;
    }

    locale_t previous_;
};

} // namespace judge
