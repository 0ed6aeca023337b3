// Where the answer to a test comes from: what its author wrote, and the reference.
#include "judge/base/hash.hpp"
#include "judge/compare/output.hpp"
#include "judge/compare/prompts.hpp"
#include "judge/explain/ending.hpp"
#include "judge/grading/harness/output/output_harness.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// One entry of the cache, so that all parts come from the same run of a reference that may be random.
Bytes packed(const Products& products) {
    if (products.files.empty()) {
        return products.output;
    }
    std::string all;
    for (const auto& [name, content] : products.files) {
        all += fmt::format("{}\n{}", content.view().size(), content.view());
    }
    return Bytes(all.append(products.output.view()));
}

Products unpacked(const Bytes& stored, const InputCase& test) {
    Products products{stored};
    for (const auto& file : test.output_files) {
        products.files[file.name] = {};
    }
    auto rest = stored.view();
    for (auto& [name, content] : products.files) {
        const size_t start = rest.find('\n') + 1;
        const auto size = static_cast<size_t>(parse_integer(rest.substr(0, start - 1)).value());
        content = Bytes(std::string(rest.substr(start, size)));
        rest.remove_prefix(start + size);
    }
    if (!products.files.empty()) {
        products.output = Bytes(std::string(rest));
    }
    return products;
}

} // namespace

// A program may have sent its standard output to a file, marks and all.
Products OutputHarness::products_of(const RunResult& run) const {
    Products products{run.output};
    for (const auto& [name, file] : run.files) {
        products.files[name] = Bytes(kind_.ignores_prompts ? without_read_marks(file.content) : file.content);
    }
    return products;
}

RunResult OutputHarness::run_reference(const InputCase& test) {
    const auto& reference = problem().reference;
    auto limits = author_limits(runtime(), problem().limits);
    limits.output = problem().limits.output;
    const auto spec = judged_spec(programs().built(reference), test, limits);
    const auto occasion = [&] {
        return spec.input.view().empty() && test.is_plain() ? Details() : given_sections(test);
    };
    auto ran = programs().run(reference, spec, occasion, test.exit_code);
    for (const auto& [name, file] : ran.files) {
        if (file.state != FileOut::State::present) {
            const bool is_huge = file.state == FileOut::State::too_large;
            throw ProblemFault({reference.path.string()},
                               describe(reference) + (is_huge ? " wrote a file that is larger than the output limit"
                                                              : " did not write a file that a test expects"),
                               text_section("The file", name) + occasion() +
                                   log_section("Standard error", without_sandbox_paths(ran.outcome.errors)));
        }
    }
    return ran;
}

Products OutputHarness::reference_products(const InputCase& test) {
    const auto key = hash_of("answer", reference_key(), run_key(test),
                             fmt::format("{} {}", problem().limits.output, kind_.ignores_prompts));
    return unpacked(cached(key, [&] { return packed(products_of(run_reference(test))); }), test);
}

Answer OutputHarness::as_answer(Products of_reference) const {
    return {.output =
                kind_.ignores_prompts ? Bytes(strict_reading(of_reference.output.view()).text()) : of_reference.output,
            .files = std::move(of_reference.files)};
}

// Only a run shows for certain where the prompts are, so the reference's run is laid over the written text.
Bytes OutputHarness::without_prompts(const Bytes& written, const InputCase& test) {
    Bytes by_wording(reading_by_wording(written.view()).text());
    if (!has_reference()) {
        return by_wording;
    }
    const auto* own = std::get_if<Comparison>(&kind_.judged_by);
    const auto is_written = [&](std::string text) {
        return !compare_output(written, Bytes(std::move(text)), own != nullptr ? *own : Comparison());
    };
    const auto marked = reference_products(test).output;
    const auto strict = strict_reading(marked.view());
    if (is_written(strict.text())) {
        return written;
    }
    if (is_written(without_read_marks(marked.view())) || holds_other_prompts(written.view(), strict)) {
        return Bytes(strict.text());
    }
    const auto readings = possible_readings(marked.view());
    return std::ranges::any_of(readings, is_written, &PromptReading::text) ? written : by_wording;
}

Answer OutputHarness::answer(const InputCase& test) {
    const bool is_all_written =
        test.answer && std::ranges::all_of(test.output_files, [](const auto& file) { return file.answer.has_value(); });
    auto expected = is_all_written || !has_reference() ? Answer() : as_answer(reference_products(test));
    for (const auto& [name, written] : test.output_files) {
        if (written) {
            expected.files[name] = load(*written);
        }
    }
    if (test.answer) {
        expected.output = load(*test.answer);
    }
    if (test.answer && kind_.ignores_prompts) {
        if (auto bare = without_prompts(*expected.output, test); bare.view() != expected.output->view()) {
            expected.with_prompts = std::exchange(expected.output, std::move(bare));
        }
    }
    return expected;
}

void OutputHarness::check_written_answer(const Test& test) {
    const auto& content = test.as<InputCase>();
    const bool has_written_file =
        std::ranges::any_of(content.output_files, [](const auto& file) { return file.answer.has_value(); });
    if (!has_reference() || (!content.answer && !has_written_file && content.exit_code == 0)) {
        return;
    }
    const auto written = answer(content);
    const auto computed = reference_products(content);
    if (check_products(test, written, computed).explanation.verdict == Verdict::accepted) {
        return;
    }
    auto details = given_sections(content);
    if (content.answer) {
        details += data_section("Written answer", load(*content.answer).view()) +
                   data_section("The reference's output", without_read_marks(computed.output.view()));
    }
    for (const auto& [name, file] : computed.files) {
        if (file.view() != written.files.at(name).view()) {
            details += data_section("Written " + name, written.files.at(name).view()) +
                       data_section("The reference's " + name, file.view());
        }
    }
    throw ProblemFault(
        test.where, fmt::format("{} contradicts the answer written for {}", describe(problem().reference), test.name),
        details);
}

} // namespace judge
