// The part of the binding that has to follow the student's source. It includes nothing, because the student's
// macros and global names could break any header.
#pragma once

// The student's macros may have any ordinary name.
#undef int
#undef long
#undef const
#undef string
#undef vector
#undef pair
#undef tuple
#undef map
#undef unordered_map
#undef optional
#undef Int
#undef Float
#undef Bool
#undef Str
#undef List
#undef Tuple
#undef Map
#undef Optional
#undef Void
#undef Object

namespace judge_driver {
namespace {

// The containers that a template is called with: those that the student's own includes have defined.
struct JudgeLibrary {
#ifdef _BASIC_STRING_H
    using JudgeString = std::string;
#endif
#ifdef _STL_VECTOR_H
    template <class JudgeItem>
    using JudgeVector = std::vector<JudgeItem>;
#endif
#ifdef _STL_PAIR_H
    template <class JudgeFirst, class JudgeSecond>
    using JudgePair = std::pair<JudgeFirst, JudgeSecond>;
#endif
#ifdef _GLIBCXX_TUPLE
    template <class... JudgeItems>
    using JudgeTuple = std::tuple<JudgeItems...>;
#endif
#if defined(_STL_MAP_H)
    template <class JudgeKey, class JudgeItem>
    using JudgeMap = std::map<JudgeKey, JudgeItem>;
#elif defined(_UNORDERED_MAP_H)
    template <class JudgeKey, class JudgeItem>
    using JudgeMap = std::unordered_map<JudgeKey, JudgeItem>;
#endif
#ifdef _GLIBCXX_OPTIONAL
    template <class JudgeItem>
    using JudgeOptional = std::optional<JudgeItem>;
#endif
};

} // namespace
} // namespace judge_driver

// Every use of the name here is valid whether it is a function, a template, a variable or a type, and depends on a
// template parameter, so that a misfit is a substitution failure and not an error.
#define JUDGE_PROBE(probe, name)                                                                                       \
    struct probe {                                                                                                     \
        template <class JudgeInspector>                                                                                \
        static auto judge_inspect(JudgeInspector judge_with) -> decltype(judge_driver::inspect<name>(judge_with));     \
        template <class... JudgeAll>                                                                                   \
        static auto judge_call(JudgeAll&... judge_all) -> decltype(name(judge_all...)) {                               \
            return name(judge_all...);                                                                                 \
        }                                                                                                              \
        template <class... JudgeBefore, class JudgeBraced, class... JudgeAfter>                                        \
        static auto judge_brace(judge_driver::Types<JudgeBefore...>, JudgeBraced& judge_braced,                        \
                                judge_driver::Types<JudgeAfter...>)                                                    \
            -> decltype(void(name(judge_driver::lvalue<JudgeBefore>()..., {judge_braced},                              \
                                  judge_driver::lvalue<JudgeAfter>()...)));                                            \
    };

// A function or variable hides a class of its name, so `struct name;` stands in only where the student has none. It
// also keeps the lookup from reaching std::name through a using-directive.
#define JUDGE_BIND_AS(id, binder, number, name, ...)                                                                   \
    struct name;                                                                                                       \
    namespace {                                                                                                        \
    struct name;                                                                                                       \
    JUDGE_PROBE(JudgeGlobal##id, ::name)                                                                               \
    JUDGE_PROBE(JudgeUnnamed##id, name)                                                                                \
    }                                                                                                                  \
    namespace judge_driver {                                                                                           \
    [[gnu::constructor(101)]] static void judge_bind_##id() {                                                          \
        binder<JudgeGlobal##id, JudgeLibrary, __VA_ARGS__>::judge_bind(number);                                        \
        binder<JudgeUnnamed##id, JudgeLibrary, __VA_ARGS__>::judge_bind(number);                                       \
    }                                                                                                                  \
    }
#define JUDGE_BIND_EXPANDED(...) JUDGE_BIND_AS(__VA_ARGS__)
#define JUDGE_BIND(...) JUDGE_BIND_EXPANDED(__COUNTER__, __VA_ARGS__)
