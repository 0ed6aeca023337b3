#include "judge/queue/messages.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/units.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::queue {
namespace {

// Lanes carry it, and a worker leaves the lanes of other formats alone.
constexpr int format = 1;
// A worker that knows no trials would grade them, on the hidden tests too.
constexpr int format_with_trials = 2;

void require(bool is_well_formed) {
    if (!is_well_formed) {
        throw std::runtime_error("a message in the queue is not one that this judge can read");
    }
}

std::vector<std::string> lines_of(const Json& list) {
    std::vector<std::string> lines;
    for (const auto& item : list.items()) {
        lines.push_back(printable_line(item.text()));
    }
    return lines;
}

} // namespace

std::string pack(const std::vector<std::string>& fields) {
    std::string packed;
    for (const auto& field : fields) {
        packed.append(std::to_string(field.size())).append(":").append(field);
    }
    return packed;
}

std::vector<std::string> unpack(std::string_view packed) {
    std::vector<std::string> fields;
    while (!packed.empty()) {
        const size_t colon = packed.find(':');
        require(colon != std::string_view::npos);
        const auto size = static_cast<size_t>(parse_integer(packed.substr(0, colon)).value_or(-1));
        require(size < packed.size() - colon);
        fields.emplace_back(packed.substr(colon + 1, size));
        packed.remove_prefix(colon + 1 + size);
    }
    return fields;
}

fs::path checked_name(const std::string& name) {
    fs::path path = name;
    require(!path.is_absolute() && name.find('\0') == std::string::npos &&
            std::find(path.begin(), path.end(), "..") == path.end());
    return path;
}

std::string_view name_of(Priority priority) {
    return priority == Priority::live ? "live" : "batch";
}

std::string Lane::name() const {
    return fmt::format("{}-{}", name_of(priority), hash_of(encode()).substr(0, 16));
}

std::string Lane::encode() const {
    return Json::object({{"format", is_for_trials ? format_with_trials : format},
                         {"priority", name_of(priority)},
                         {"languages", Json::strings(languages)},
                         {"definitions", definitions},
                         {"lease_ms", static_cast<uint64_t>(lease.count())}})
        .compact();
}

std::optional<Lane> Lane::decode(std::string_view text) {
    try {
        const auto json = Json::parse(text);
        const bool is_for_trials = json["format"].number() == format_with_trials;
        require(is_for_trials || json["format"].number() == format);
        return Lane{json["priority"].text() == name_of(Priority::live) ? Priority::live : Priority::batch,
                    lines_of(json["languages"]), json["definitions"].text(), milliseconds(json["lease_ms"].count()),
                    is_for_trials};
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

std::string ProblemTag::encode() const {
    return pack({id, files, entry, course, origin, std::to_string(time_limit.count())});
}

ProblemTag ProblemTag::decode(std::string_view packed) {
    const auto fields = unpack(packed);
    require(fields.size() == 6);
    return {fields[0],
            fields[1],
            checked_name(fields[2]),
            checked_name(fields[3]),
            fields[4],
            milliseconds(parse_integer(fields[5]).value_or(0))};
}

std::string Job::encode() const {
    std::vector<std::string> fields{
        problem.encode(),     fmt::format("{}", time_scale),
        reuse ? "reuse" : "", submission.language,
        submission.refusal,   trial ? to_stored_json(*trial).compact() : explain ? "explain" : ""};
    for (const auto& [name, content] : submission.files) {
        fields.insert(fields.end(), {name, content});
    }
    return pack(fields);
}

Job Job::decode(std::string_view packed) {
    constexpr size_t first_file = 6;
    auto fields = unpack(packed);
    require(fields.size() >= first_file && (fields.size() - first_file) % 2 == 0);
    Job job{ProblemTag::decode(fields[0]),
            parse_number(fields[1]).value_or(0),
            !fields[2].empty(),
            {.language = fields[3], .refusal = fields[4]},
            !fields[5].empty()};
    require(job.time_scale > 0);
    if (fields[5].starts_with('{')) {
        job.trial = trial_from_json(Json::parse(fields[5]));
    }
    for (size_t i = first_file; i < fields.size(); i += 2) {
        job.submission.files.push_back({checked_name(fields[i]), std::move(fields[i + 1])});
    }
    return job;
}

std::string Outcome::encode() const {
    return Json::object({{"result", result ? to_stored_json(*result) : Json()},
                         {"failure", failure},
                         {"lacks_files", lacks_files},
                         {"machine", machine},
                         {"seconds", seconds},
                         {"host_shortage", is_host_shortage},
                         {"output", output ? to_stored_json(*output) : Json()}})
        .compact();
}

Outcome Outcome::decode(std::string_view text) {
    const auto json = Json::parse(text);
    const auto result = json["result"];
    return {result.is_null() ? std::nullopt : std::optional(result_from_json(result)),
            printable(json["failure"].text()),
            json["lacks_files"].boolean(),
            printable_line(json["machine"].text()),
            json["seconds"].number(),
            json.has("host_shortage") && json["host_shortage"].boolean(),
            json["output"].is_null() ? std::nullopt : std::optional(trial_output_from_json(json["output"]))};
}

std::string Heartbeat::encode() const {
    return Json::object({{"id", id},
                         {"machine", machine},
                         {"version", version},
                         {"languages", Json::strings(languages)},
                         {"lanes", Json::strings(lanes)},
                         {"running", running},
                         {"slots", slots},
                         {"judged", judged},
                         {"stopping", is_stopping},
                         {"gone", is_gone}})
        .compact();
}

Heartbeat Heartbeat::decode(std::string_view text) {
    const auto json = Json::parse(text);
    return {printable_line(json["id"].text()),
            printable_line(json["machine"].text()),
            printable_line(json["version"].text()),
            lines_of(json["languages"]),
            lines_of(json["lanes"]),
            json["running"].count(),
            json["slots"].count(),
            json["judged"].count(),
            json["stopping"].boolean(),
            json["gone"].boolean()};
}

} // namespace judge::queue
