#include "judge/grading/materials.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/wrong_call.hpp"
#include "judge/grading/package_programs.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>

namespace judge {
namespace {

// A single file brings the headers beside it that it includes, or in a language without headers, the modules.
Submission read_author_program(const fs::path& path, const Languages& languages) {
    auto submission = read_submission({path}, [](const std::string& /*name*/) { return true; });
    const auto* language = languages.of_file(path.filename().native());
    if (fs::is_directory(path) || language == nullptr) {
        return submission;
    }
    submission.language = language->id;
    auto neighbours = list_folder(path.has_parent_path() ? path.parent_path() : ".");
    std::erase_if(neighbours, [&](const fs::path& file) {
        return file.filename() == path.filename() ||
               !has_extension(file.native(), language->headers.empty() ? language->extensions : language->headers);
    });
    for (size_t i = 0; i < submission.files.size(); ++i) {
        std::erase_if(neighbours, [&](const fs::path& file) {
            const bool is_used =
                mentions_word(submission.files[i].content, file.stem().native()) && fs::is_regular_file(file);
            if (is_used) {
                submission.files.push_back({file.filename().string(), read_file(file)});
            }
            return is_used;
        });
    }
    return submission;
}

std::vector<const Value*> calls_of(const std::vector<const Test*>& tests) {
    std::vector<const Value*> calls(tests.size());
    std::ranges::transform(tests, calls.begin(), [](const Test* test) { return &test->call; });
    return calls;
}

std::vector<const Test*> tests_of(const Group& group) {
    std::vector<const Test*> tests(group.tests.size());
    std::ranges::transform(group.tests, tests.begin(), [](const Test& test) { return &test; });
    return tests;
}

} // namespace

std::string describe(Role role, const AuthorProgram& program) {
    constexpr std::array roles{"reference", "generator", "checker", "interactor", "grader", "input validator"};
    return fmt::format("the {} {}", roles.at(static_cast<size_t>(role)), program.path.filename().string());
}

Materials::Materials(Runtime& runtime, const Problem& problem)
    : runtime_(runtime), problem_(problem),
      has_reference_(!problem.reference.path.empty() && fs::exists(problem.reference.path)) {}

bool Materials::can_run(const Test& test) const {
    return has_reference_ || test.has_written_answer() || problem_.interactor;
}

const BuildSpec& Materials::spec(Role role, const AuthorProgram& source) {
    const bool has_functions = role == Role::reference && !problem_.functions.empty();
    return specs_.get({source.path, has_functions}, [&] {
        if (!fs::exists(source.path)) {
            throw ProblemFault(source.named_at, describe(role, source) + " is missing",
                               source.path.string() + " does not exist.");
        }
        try {
            if (problem_.package) {
                return package_spec(runtime_, *problem_.package, source.path);
            }
            auto sources = read_sources(read_author_program(source.path, runtime_.languages()), runtime_.languages(),
                                        source.path.stem().native());
            const auto& language = *sources.language;
            if (has_functions && !language.functions) {
                throw Rejection(language.name + " cannot be used for functions.");
            }
            return BuildSpec{std::move(sources), &runtime_.toolchain(language),
                             has_functions ? problem_.functions : std::vector<Function>()};
        } catch (const Rejection& rejection) {
            throw ProblemFault(source.named_at, describe(role, source) + " cannot be built", rejection.what());
        }
    });
}

const Program& Materials::program(Role role, const AuthorProgram& source) {
    const auto& plan = spec(role, source);
    return programs_.get(&plan, [&] {
        try {
            return build(runtime_, plan);
        } catch (const Rejection& rejection) {
            throw ProblemFault({source.path.string()}, describe(role, source) + " does not compile",
                               fmt::format("{}\n{}", rejection.what(), rejection.details()));
        }
    });
}

Execution Materials::run_to_success(Role role, const AuthorProgram& source, const std::vector<std::string>& arguments,
                                    std::string_view input) {
    auto limits = author_limits(runtime_, problem_.limits);
    if (role == Role::reference && problem_.functions.empty()) {
        limits.output = problem_.limits.output;
    }
    auto execution = execute(runtime_, program(role, source).request(limits, arguments), input);
    require_not_starved(execution.outcome);
    if (!execution.outcome.succeeded()) {
        throw ProblemFault({source.path.string()},
                           describe(role, source) + " " + describe_ending(execution.outcome, limits),
                           plain_section(role == Role::generator ? "Arguments: " + join(arguments, " ") + "\n" : "") +
                               (input.empty() || !problem_.functions.empty() ? Details() : input_section(input)) +
                               log_section("Standard error", without_sandbox_paths(execution.outcome.errors)));
    }
    return execution;
}

Bytes Materials::run_generator(const Generation& generation) {
    auto arguments = generation.arguments;
    arguments.insert(arguments.begin(), std::to_string(generation.seed));
    return run_to_success(Role::generator, generation.program, arguments, "").output;
}

Execution Materials::run_reference(std::string_view input) {
    return run_to_success(Role::reference, problem_.reference, {}, input);
}

std::vector<Value> Materials::call_reference(const std::vector<const Test*>& tests) {
    const auto marker = random_word();
    const auto execution = run_reference(driver_input(marker, problem_.functions, calls_of(tests)));
    auto records =
        read_driver_output(execution.output.view(), marker, problem_.functions.size(), tests.size() + 1).records;
    records.resize(tests.size() + 1);
    std::vector<Value> values;
    for (size_t i = 0; i < tests.size(); ++i) {
        const auto& record = records[i + 1];
        const auto& function = problem_.functions.at(tests[i]->call.integer);
        auto value = record.kind == Record::Kind::value ? as_type(record.value, function.returns) : std::nullopt;
        if (!value) {
            const auto reason = record.kind == Record::Kind::value
                                    ? Explanation{.message = "It returns " + describe_record(record) + "."}
                                    : explain_call({problem_}, tests[i]->call, {}, record);
            throw ProblemFault(tests[i]->where,
                               fmt::format("{} gives no {} for {}", describe(Role::reference, problem_.reference),
                                           to_string(function.returns), tests[i]->name),
                               fmt::format("Call: {}\n{}", call_text(problem_, tests[i]->call),
                                           reason.message.empty() ? reason.hidden_message : reason.message));
        }
        values.push_back(std::move(*value));
    }
    return values;
}

Bytes Materials::cached(const std::string& key, const std::function<Bytes()>& make) {
    auto stored = runtime_.cache().read(key);
    const auto make_and_store = [&] {
        stored = make();
        runtime_.cache().write(key, stored->view());
        return true;
    };
    if (!stored) {
        // One thread makes it while the others wait. It may also have been made, and evicted, long ago.
        made_.get(key, make_and_store);
        if (!stored && !(stored = runtime_.cache().read(key))) {
            make_and_store();
        }
    }
    return *stored;
}

Bytes Materials::load(const TestData& data) const {
    try {
        const auto bytes = data.file.empty() ? Bytes(data.text) : Bytes::of_file(data.file);
        auto decoded = data.file.empty() ? std::nullopt : decode_test_data(bytes.view());
        bytes.release_pages();
        return decoded ? Bytes(std::move(*decoded)) : bytes;
    } catch (const InputError& error) {
        throw ProblemFault(error.diagnostics().front().where, error.diagnostics().front().cause);
    }
}

Bytes Materials::input(const Test& test) {
    return test.generation ? cached(input_key(test), [&] { return run_generator(*test.generation); })
                           : load(test.input);
}

Bytes Materials::answer(const Test& test) {
    return test.answer ? load(*test.answer) : problem_.interactor ? Bytes() : reference_output(test);
}

Bytes Materials::reference_output(const Test& test) {
    const auto key = hash_of("answer", spec(Role::reference, problem_.reference).key(), input_key(test),
                             std::to_string(problem_.limits.output));
    return cached(key, [&] { return run_reference(input(test).view()).output; });
}

const std::vector<Value>& Materials::reference_values(const Group& group) {
    return reference_values_.get(&group, [&] {
        const auto tests = tests_of(group);
        const auto key =
            hash_of("values", spec(Role::reference, problem_.reference).key(), driver_input("", {}, calls_of(tests)));
        const auto stored = cached(
            key, [&] { return Bytes(encode_value({.kind = Value::Kind::list, .items = call_reference(tests)})); });
        return decode_value(stored.view()).value().items;
    });
}

std::vector<std::optional<Value>> Materials::answers(const Group& group) {
    const bool needs_reference = has_reference_ && !std::ranges::all_of(group.tests, &Test::has_written_answer);
    const auto* computed = needs_reference ? &reference_values(group) : nullptr;
    std::vector<std::optional<Value>> values;
    for (const auto& test : group.tests) {
        values.push_back(test.returned || computed == nullptr ? test.returned : computed->at(values.size()));
    }
    return values;
}

std::string Materials::data_key(const TestData& data) const {
    return hash_of(load(data).view());
}

std::string Materials::input_key(const Test& test) {
    return input_keys_.get(&test, [&] {
        const auto& generation = test.generation;
        return generation ? hash_of("input", spec(Role::generator, generation->program).key(),
                                    std::to_string(generation->seed), join(generation->arguments, {"\0", 1}))
                          : data_key(test.input);
    });
}

const std::string& Materials::problem_key() {
    return problem_key_.get([&] {
        const auto& [time, memory, output, source] = problem_.limits;
        const auto& [mode, ignore_case, tolerance] = problem_.comparison;
        const auto isolation = runtime_.options().isolation;
        Hasher hasher;
        hasher.add(build_identity()).add(isolation ? name_of(*isolation) : "");
        hasher.add(fmt::format("{} {} {} {} {} {} {}", time.count(), runtime_.options().time_scale, memory, output,
                               static_cast<int>(mode), ignore_case, tolerance.value_or(-1)));
        hasher.add(problem_.checker ? spec(Role::checker, *problem_.checker).key() : "");
        hasher.add(problem_.interactor ? spec(Role::interactor, *problem_.interactor).key() : "");
        hasher.add(has_reference_ && !problem_.interactor ? spec(Role::reference, problem_.reference).key() : "");
        for (size_t i = 1; problem_.package && i < problem_.package->output_validators.size(); ++i) {
            hasher.add(spec(Role::checker, problem_.package->output_validators[i]).key());
        }
        hasher.add(problem_.package ? "package" : "");
        for (const auto& function : problem_.functions) {
            hasher.add(signature_text(function));
        }
        return hasher.hex();
    });
}

const std::string& Materials::key(const Test& test) {
    return keys_.get(&test, [&] {
        return hash_of(problem_key(), input_key(test), test.answer ? data_key(*test.answer) : "",
                       join(test.arguments, {"\0", 1}), join(test.checker_arguments, {"\0", 1}),
                       test.files.empty() ? "" : hash_of_folder(test.files));
    });
}

const std::string& Materials::key(const Group& group) {
    return keys_.get(&group, [&] {
        std::string answers;
        for (const auto& test : group.tests) {
            answers += (test.returned ? encode_value(*test.returned) : test.enumerated ? "for" : "") + "\n";
        }
        return hash_of(problem_key(), driver_input("", {}, calls_of(tests_of(group))), answers);
    });
}

} // namespace judge
