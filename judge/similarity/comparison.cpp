#include "judge/similarity/comparison.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/parallel.hpp"
#include "judge/similarity/admission.hpp"
#include "judge/similarity/flagging.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>
#include <utility>

namespace judge::similarity {
namespace {

constexpr size_t most_unflagged_listed = 20;

// An anonymous name is a number, which another student has in the next year.
bool have_same_author(const Work& first, const Work& second) {
    const bool across_years = first.is_past != second.is_past;
    const auto are_one = [&](const Student& one, const Student& other) {
        return across_years ? !one.is_anonymous && one.name == other.name : one.id == other.id;
    };
    return std::ranges::find_first_of(first.students, second.students, are_one) != first.students.end();
}

bool is_higher(const Pair& left, const Pair& right) {
    return std::tie(right.score, left.first, left.second) < std::tie(left.score, right.first, right.second);
}

class Comparison {
public:
    Comparison(Findings& findings, const Languages& languages, const ComparisonOptions& options, Report& report)
        : findings_(findings), works_(findings.exercise.works), languages_(languages), options_(options),
          report_(report) {}

    void run() {
        read_given_code();
        read_works();
        findings_.closest.resize(std::ranges::count(works_, false, &Work::is_past));
        std::vector<size_t> sizes;
        std::ranges::transform(profiles_, std::back_inserter(sizes), &Profile::size);
        is_short_ = is_short_exercise(sizes);
        for (auto& [name, family] : families_) {
            index(family);
            options_.least_similarity ? add_all_pairs(family) : add_nearest_pairs(family);
        }
        if (options_.least_similarity == 0) {
            add_pairs_across_languages();
        }
        choose_listed_pairs();
        add_evidence();
        add_warnings();
    }

private:
    // What is kept of a program while the class is compared.
    struct Profile {
        std::vector<Fingerprint> fingerprints;
        size_t size = 0;
        std::string family;
        bool has_code = false;
        Hash text = 0;
    };

    // The work in one language, or in several that are much alike.
    struct Family {
        std::vector<uint32_t> works;
        std::optional<Index> index;
    };

    void read_given_code() {
        std::vector<CodeText> code;
        for (auto& file : findings_.exercise.given) {
            if (const auto* language = languages_.of_code(file.name, findings_.exercise.languages)) {
                file.content = decode_text(file.content);
                code.push_back({file.content, language});
            }
        }
        given_ = GivenCode(code);
        given_fingerprints_ = fingerprints_of(given_.program());
    }

    [[nodiscard]] Profile profile_of(const Work& work) const {
        const auto code = code_of(work, findings_.exercise, languages_);
        const auto program = read_program(code, given_);
        if (program.statements.empty()) {
            return {};
        }
        Profile profile{fingerprints_of_wrong_answer(work.wrong_answer.key), own_size(program), family_of(code), true};
        std::ranges::set_difference(fingerprints_of(program), given_fingerprints_,
                                    std::back_inserter(profile.fingerprints));
        profile.fingerprints.shrink_to_fit();
        for (const auto& file : code) {
            profile.text += hash_text(file.text);
        }
        return profile;
    }

    void read_works() {
        auto all = std::exchange(works_, {});
        if (all.size() > Index::most_programs) {
            throw InputError(fmt::format("at most {} submissions can be compared", Index::most_programs));
        }
        std::ranges::stable_partition(all, [](const Work& work) { return !work.is_past; });
        std::vector<Profile> profiles(all.size());
        parallel_for(all.size(), options_.jobs, [&](size_t i) { profiles[i] = profile_of(all[i]); });
        for (size_t i = 0; i < all.size(); ++i) {
            if (profiles[i].has_code) {
                families_[profiles[i].family].works.push_back(static_cast<uint32_t>(works_.size()));
                works_.push_back(std::move(all[i]));
                profiles_.push_back(std::move(profiles[i]));
                continue;
            }
            for (const auto& path : all[i].file_paths) {
                report_.skipped.push_back({path, "there is no code in it to compare"});
            }
        }
    }

    void index(Family& family) {
        std::vector<std::vector<Fingerprint>> programs;
        programs.reserve(family.works.size());
        for (const auto work : family.works) {
            programs.push_back(std::move(profiles_[work].fingerprints));
        }
        family.index.emplace(std::move(programs));
    }

    // `first` is the lower, and so is past work only if both are.
    void add_pair(uint32_t first, uint32_t second, const Score& score, size_t class_size) {
        if (works_[first].is_past) {
            return;
        }
        const Circumstances circumstances{std::min(profiles_[first].size, profiles_[second].size), class_size,
                                          is_short_, profiles_[first].text == profiles_[second].text};
        // Rounded down, apart from an error in the last digit.
        const auto rounded = static_cast<uint16_t>(std::floor((score.similarity * 10'000) + 1e-6));
        const Pair pair{first, second, rounded, deserves_flag(score, circumstances)};
        if (have_same_author(works_[first], works_[second])) {
            if (pair.is_flagged && works_[second].is_past) {
                like_own_past_.insert(first);
            }
            return;
        }
        for (const auto work : {first, second}) {
            if (!works_[work].is_past) {
                auto& closest = findings_.closest[work];
                closest = {std::max(closest.similarity, pair.similarity()), closest.is_flagged || pair.is_flagged};
            }
        }
        if (pair.is_flagged || pair.similarity() >= options_.least_similarity.value_or(0.0001)) {
            findings_.pairs.push_back(pair);
        }
    }

    void add_nearest_pairs(Family& family) {
        const auto& members = family.works;
        for (uint32_t one = 0; one < members.size(); ++one) {
            const bool is_past = works_[members[one]].is_past;
            const auto is_wanted = [&](uint32_t other) { return !is_past || !works_[members[other]].is_past; };
            for (const auto& [other, score] : family.index->nearest(one, is_wanted)) {
                add_pair(members[std::min(one, other)], members[std::max(one, other)], score, members.size());
            }
        }
    }

    void add_all_pairs(const Family& family) {
        const auto& members = family.works;
        for (uint32_t one = 0; one < members.size() && !works_[members[one]].is_past; ++one) {
            size_t other = one;
            for (const auto& score : family.index->scores_with_later(one)) {
                add_pair(members[one], members[++other], score, members.size());
            }
        }
    }

    void add_pairs_across_languages() {
        for (uint32_t first = 0; families_.size() > 1 && first < works_.size(); ++first) {
            for (uint32_t second = first + 1; second < works_.size(); ++second) {
                if (profiles_[first].family != profiles_[second].family) {
                    add_pair(first, second, {}, works_.size());
                }
            }
        }
    }

    void choose_listed_pairs() {
        auto& pairs = findings_.pairs;
        std::ranges::sort(pairs, is_higher);
        const auto names = [](const Pair& pair) { return std::pair(pair.first, pair.second); };
        pairs.erase(std::ranges::unique(pairs, {}, names).begin(), pairs.end());
        findings_.flagged_count = std::ranges::count(pairs, true, &Pair::is_flagged);
        findings_.is_too_short = is_short_ && findings_.flagged_count == 0 && works_.size() > 1;
        findings_.groups = groups_of(pairs, works_.size());
        size_t unflagged = 0;
        std::erase_if(pairs, [&](const Pair& pair) {
            return options_.least_similarity ? pair.similarity() < *options_.least_similarity
                                             : !pair.is_flagged && ++unflagged > most_unflagged_listed;
        });
        pairs.shrink_to_fit();
    }

    // The programs are read again, some at a time, since all of a large class would not fit in memory.
    void add_evidence() {
        constexpr size_t most_code_held = 2 * mebibyte;
        size_t bytes = 0;
        std::set<uint32_t> involved;
        std::vector<size_t> places;
        for (const size_t place : pairs_worth_evidence(findings_)) {
            for (const auto work : {findings_.pairs[place].first, findings_.pairs[place].second}) {
                bytes += involved.insert(work).second ? works_[work].bytes() : 0;
            }
            places.push_back(place);
            if (bytes >= most_code_held) {
                bytes = 0;
                add_evidence(std::exchange(places, {}), std::exchange(involved, {}));
            }
        }
        add_evidence(places, involved);
    }

    void add_evidence(const std::vector<size_t>& places, const std::set<uint32_t>& involved) {
        const std::vector<uint32_t> wanted(involved.begin(), involved.end());
        std::vector<Program> programs(works_.size());
        parallel_for(wanted.size(), options_.jobs, [&](size_t i) {
            programs[wanted[i]] = read_program(code_of(works_[wanted[i]], findings_.exercise, languages_), given_);
        });
        std::vector<Evidence> found(places.size());
        parallel_for(places.size(), options_.jobs, [&](size_t i) {
            const auto& pair = findings_.pairs[places[i]];
            found[i] =
                find_evidence({works_[pair.first], programs[pair.first]}, {works_[pair.second], programs[pair.second]},
                              *families_.at(profiles_[pair.first].family).index);
        });
        for (size_t i = 0; i < places.size(); ++i) {
            findings_.evidence.emplace(places[i], std::move(found[i]));
        }
    }

    void add_warnings() {
        const auto& id = findings_.exercise.id;
        const auto where = id.empty() ? "" : "In " + id + ", ";
        for (const auto work : like_own_past_) {
            report_.warnings.push_back(where + works_[work].authors() +
                                       " has work like that of the same name in the past. That is taken for the "
                                       "student's own, and is no pair.");
        }
        const size_t alike = std::ranges::count_if(
            findings_.closest, [](const auto& closest) { return closest.similarity >= 0.95 && !closest.is_flagged; });
        if (!is_short_ && alike > 2 && 2 * alike > findings_.closest.size()) {
            report_.warnings.push_back(
                fmt::format("{}{} of {} submissions are nearly the same as another, but share too little that is rare "
                            "to be flagged. "
                            "If that code was not given to them, one solution may have gone round the class.",
                            where, alike, findings_.closest.size()));
        }
    }

    Findings& findings_;
    std::vector<Work>& works_;
    const Languages& languages_;
    const ComparisonOptions& options_;
    Report& report_;
    GivenCode given_;
    std::vector<Fingerprint> given_fingerprints_;
    // One for each of `works_`.
    std::vector<Profile> profiles_;
    std::map<std::string, Family> families_;
    bool is_short_ = false;
    std::set<uint32_t> like_own_past_;
};

} // namespace

void compare(Exercise exercise, const Languages& languages, const ComparisonOptions& options, Report& report) {
    auto& findings = report.findings.emplace_back(Findings{std::move(exercise)});
    Comparison(findings, languages, options, report).run();
}

} // namespace judge::similarity
