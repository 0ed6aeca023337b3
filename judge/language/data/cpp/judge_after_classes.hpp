// The probes for classes and methods, which follow the student's source. Like judge_after_source.hpp, which has to come
// before it, this includes nothing.
#pragma once

#ifndef JUDGE_USING_DIRECTIVE
// A qualified name follows a using-directive only if it finds nothing before it. So this finds a class, an alias or a
// template in the global or the unnamed namespace, and else the stand-in.
#define JUDGE_FIND_CLASS(number, name, ...)                                                                            \
    namespace judge_absent {                                                                                           \
    struct name;                                                                                                       \
    }                                                                                                                  \
    namespace {                                                                                                        \
    using namespace judge_absent;                                                                                      \
    struct JudgeClass##number {                                                                                        \
        template <class JudgeWith, class JudgeItem>                                                                    \
        static auto judge_class(JudgeWith judge_with, JudgeItem judge_item)                                            \
            -> decltype(judge_driver::class_named<::name>(judge_with, judge_item));                                    \
    };                                                                                                                 \
    }                                                                                                                  \
    namespace judge_driver {                                                                                           \
    using JudgeFound##number = decltype(find_class<JudgeClass##number, JudgeLibrary, __VA_ARGS__>());                  \
    }
#else
// That is ambiguous for a class that the student's own using-directive brings in, so find_classes.sh asks for this.
// judge_declared is a function if the name is a type, and else a variable that is set by a call to the friend.
#define JUDGE_FIND_CLASS(number, name, ...)                                                                            \
    namespace judge_class##number {                                                                                    \
        struct JudgeTag {                                                                                              \
            friend int name(JudgeTag) {                                                                                \
                return 0;                                                                                              \
            }                                                                                                          \
        };                                                                                                             \
    }                                                                                                                  \
    namespace {                                                                                                        \
    judge_class##number::JudgeTag judge_tag##number;                                                                   \
    int judge_declared##number(name(judge_tag##number));                                                               \
    }                                                                                                                  \
    namespace judge_driver {                                                                                           \
    using JudgeFound##number = decltype(class_declared(judge_declared##number));                                       \
    }
#endif

// The variable tells stand_ins.sh the name of the class.
#define JUDGE_CLASS(number, name, ...)                                                                                 \
    [[gnu::weak]] char judge_class_##name;                                                                             \
    JUDGE_FIND_CLASS(number, name, __VA_ARGS__)                                                                        \
    template <>                                                                                                        \
    struct judge_driver::ClassIn<judge_driver::ThisSource, number> : FoundClass<JudgeFound##number> {};

#define JUDGE_CONSTRUCTOR(number, ...)                                                                                 \
    namespace judge_driver {                                                                                           \
    [[gnu::constructor(101)]] static void judge_construct_##number() {                                                 \
        bind_constructor<ClassIn<ThisSource, number>::Type, JudgeLibrary, __VA_ARGS__>(number);                        \
    }                                                                                                                  \
    }

#define JUDGE_METHOD_AS(id, owner, number, name, ...)                                                                  \
    namespace judge_driver {                                                                                           \
    namespace {                                                                                                        \
    template <class JudgeClass>                                                                                        \
    struct JudgeMethod##id {                                                                                           \
        struct JudgeDecoy {                                                                                            \
            int name;                                                                                                  \
        };                                                                                                             \
        template <class JudgeSelf>                                                                                     \
        static auto judge_address(JudgeSelf&) -> decltype(void(&JudgeSelf::name));                                     \
        template <class JudgeSelf>                                                                                     \
        static auto judge_field(JudgeSelf& judge_self) -> decltype((judge_self.name)) {                                \
            return judge_self.name;                                                                                    \
        }                                                                                                              \
        template <class JudgeSelf = JudgeClass, class... JudgeAll>                                                     \
        static auto judge_call(JudgeAll&... judge_all) -> decltype(lvalue<JudgeSelf>().name(judge_all...)) {           \
            return judge_driver::receiver<JudgeSelf>().name(judge_all...);                                             \
        }                                                                                                              \
        template <class JudgeSelf = JudgeClass, class... JudgeBefore, class JudgeBraced, class... JudgeAfter>          \
        static auto judge_brace(Types<JudgeBefore...>, JudgeBraced& judge_braced, Types<JudgeAfter...>)                \
            -> decltype(void(lvalue<JudgeSelf>().name(lvalue<JudgeBefore>()..., {judge_braced},                        \
                                                      lvalue<JudgeAfter>()...)));                                      \
    };                                                                                                                 \
    }                                                                                                                  \
    [[gnu::constructor(101)]] static void judge_bind_##id() {                                                          \
        bind_method<JudgeMethod##id, ClassIn<ThisSource, owner>::Type, JudgeLibrary, __VA_ARGS__>(number);             \
    }                                                                                                                  \
    }
#define JUDGE_METHOD_EXPANDED(...) JUDGE_METHOD_AS(__VA_ARGS__)
#define JUDGE_METHOD(...) JUDGE_METHOD_EXPANDED(__COUNTER__, __VA_ARGS__)
