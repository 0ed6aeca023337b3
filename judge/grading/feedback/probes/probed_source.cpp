#include "judge/grading/feedback/probes/probed_source.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

class ProbeWriter {
public:
    ProbeWriter(const SourceMap& map, const std::vector<Change>& changes, const std::vector<Watched>& watched)
        : map_(map), rules_(map.rules) {
        for (size_t i = 0; i < changes.size(); ++i) {
            for (const auto& part : changes[i].parts) {
                versions_[part.site].emplace_back(i + 1, part.code);
            }
        }
        for (const auto& site : map.sites()) {
            if (site.kind != Site::Kind::gap) {
                own_sites_[site.block].push_back(&site);
            }
        }
        for (const auto& one : watched) {
            if (one.map == &map) {
                watched_[one.loop != 0 ? one.loop : one.variable->block].push_back(&one);
            }
        }
    }

    ProbedSource write() && {
        if (!map_.blocks.empty()) {
            write_body(0);
        }
        copy_to(map_.file.content.size());
        return std::move(written_);
    }

private:
    using Kind = source::Block::Kind;

    void emit(std::string_view text) {
        written_.text += text;
        line_ += static_cast<size_t>(std::ranges::count(text, '\n'));
    }

    void copy_to(size_t offset) {
        emit(std::string_view(map_.file.content).substr(done_, offset - std::min(offset, done_)));
        done_ = std::max(done_, offset);
    }

    [[nodiscard]] std::string snippet(std::string_view key, size_t number, std::string_view code = "") const {
        return filled_in(rules_.snippet(key), {{"$number", std::to_string(number)}, {"$code", code}});
    }

    void write_choice(const Site& site, const std::string& original, const std::string& margin) {
        constexpr std::array names{"statement", "condition", "value", "effect", "statement"};
        const auto& choice = rules_.choices.find(names.at(static_cast<size_t>(site.kind)))->second;
        const auto write = [&](const std::string& pattern, size_t number, std::string_view code) {
            emit(filled_in(replace_all(pattern, "\n", "\n" + margin),
                           {{"$number", std::to_string(number)}, {"$code", code}}));
        };
        write(choice.open, site.number, original);
        for (const auto& [number, code] : versions_[&site]) {
            const size_t first_line = line_;
            write(choice.each, number, site.kind == Site::Kind::gap ? replace_all(code, "\n", "\n " + margin) : code);
            for (size_t line = first_line + 1; line <= line_; ++line) {
                written_.changes_by_line[line] = number;
            }
        }
        write(choice.close, site.number, original);
    }

    [[nodiscard]] std::string marked(const Site& site) const {
        const auto code = map_.code(site.extent);
        const auto bare = map_.bare(site.extent);
        const bool returns =
            site.kind == Site::Kind::statement && rules_.blocks.returns.contains(map_.word(bare.begin));
        const std::string end = rules_.blocks.is_indented ? "" : ";";
        if (returns && !rules_.snippet("gives").empty()) {
            const auto value =
                bare.end > bare.begin + 1 ? map_.code({bare.begin + 1, bare.end}) : rules_.snippet("no_value");
            return std::string(map_.word(bare.begin)) + " " + snippet("gives", site.number, value) + end;
        }
        if (map_.prints(site) && !map_.is_jump(site.block)) {
            return snippet("print_begins", site.number) + "; " + std::string(map_.code(bare)) + "; " +
                   snippet("print_ends", site.number) + end;
        }
        return std::string(code);
    }

    // A gap is written only where it has something to do.
    void write_gap(const Site& gap, const std::string& margin) {
        const auto& block = map_.blocks[gap.block];
        const bool is_last = gap.position == block.children.size();
        std::vector<std::string> calls;
        const auto add_watched = [&](size_t owner, std::string_view key, bool is_for_loop) {
            for (const auto* one : watched_[owner]) {
                if ((one->loop != 0) == is_for_loop && (is_for_loop || one->variable->is_array)) {
                    calls.push_back(snippet(key, one->number, one->variable->name));
                }
            }
        };
        const bool begins_round = block.kind == Kind::loop && gap.position == 0;
        if (begins_round) {
            add_watched(gap.block, "watch", true);
        }
        if (gap.position > 0) {
            add_watched(block.children[gap.position - 1], "fill", false);
        }
        if (is_last && block.kind == Kind::function && !rules_.snippet("gives").empty()) {
            calls.push_back(snippet("gives", gap.number, rules_.snippet("no_value")));
        }
        const bool enters_loop = !is_last && map_.blocks[block.children[gap.position]].kind == Kind::loop;
        if (calls.empty() && !begins_round && !enters_loop && versions_[&gap].empty()) {
            return;
        }
        copy_to(is_last ? map_.end_of(gap.extent.begin - 1) : map_.start_of(gap.extent.begin));
        emit(is_last ? "\n" + margin : "");
        const auto code = join(calls, "; ") + (rules_.blocks.is_indented ? "" : ";");
        write_choice(gap, calls.empty() ? std::string(rules_.snippet("nothing")) : code, margin);
        emit(is_last ? "" : "\n" + margin);
    }

    void write_header(size_t block) {
        const auto extent = map_.blocks[block].extent;
        bool must_lead = map_.token(extent.begin).kind == source::Token::Kind::text && extent.end == extent.begin + 1;
        for (size_t at = extent.begin; at < std::min(extent.end, extent.begin + 2); ++at) {
            must_lead = must_lead || rules_.first.contains(map_.word(at));
        }
        if (!has_header_ && !must_lead && !rules_.header.empty()) {
            copy_to(map_.start_of(extent.begin));
            emit(rules_.header + "\n");
            has_header_ = true;
        }
    }

    // What is put into the block's own tokens, in the order of the file.
    void write_sites(size_t block, source::Extent within, const std::string& margin) {
        std::map<size_t, std::function<void()>> steps;
        for (const auto* site : own_sites_[block]) {
            steps[site->extent.begin] = [this, site, &margin] {
                copy_to(map_.start_of(site->extent.begin));
                write_choice(*site, marked(*site), margin);
                done_ = map_.end_of(site->extent.end - 1);
            };
        }
        for (const auto* one : watched_[block]) {
            if (one->loop == 0 && !one->variable->is_array) {
                steps[one->variable->at] = [this, one] {
                    copy_to(map_.end_of(one->variable->at));
                    emit(" " + snippet("unset", one->number));
                };
            }
        }
        for (const auto& [at, step] : steps) {
            if (within.holds(at)) {
                step();
            }
        }
    }

    void write_body(size_t index) {
        const auto& block = map_.blocks[index];
        const auto margin = map_.margin_in(index);
        const bool needs_enclosing = !block.is_enclosed && !block.children.empty();
        if (needs_enclosing) {
            copy_to(map_.start_of(map_.blocks[block.children.front()].extent.begin));
            emit(rules_.blocks.is_indented ? "\n" + margin : "{ ");
        }
        for (size_t position = 0; position <= block.children.size(); ++position) {
            if (index == 0 && position < block.children.size()) {
                write_header(block.children[position]);
            }
            if (const auto* gap = map_.gap(index, position)) {
                write_gap(*gap, margin);
            }
            if (position < block.children.size()) {
                write_block(block.children[position], margin);
            }
        }
        if (needs_enclosing && !rules_.blocks.is_indented) {
            copy_to(map_.end_of(map_.blocks[block.children.back()].extent.end - 1));
            emit(" }");
        }
    }

    void write_block(size_t index, const std::string& margin) {
        const auto& block = map_.blocks[index];
        const size_t body =
            block.children.empty() ? block.extent.end : map_.blocks[block.children.front()].extent.begin;
        write_sites(index, {block.extent.begin, body}, margin);
        if (block.kind >= Kind::holder) {
            write_body(index);
        }
        write_sites(index, {body, block.extent.end}, margin);
    }

    const SourceMap& map_;
    const ProbeRules& rules_;
    std::map<const Site*, std::vector<std::pair<size_t, std::string>>> versions_;
    // By their blocks.
    std::map<size_t, std::vector<const Site*>> own_sites_;
    std::map<size_t, std::vector<const Watched*>> watched_;
    ProbedSource written_;
    size_t done_ = 0;
    size_t line_ = 1;
    bool has_header_ = false;
};

} // namespace

ProbedSource probed_source(const SourceMap& map, const std::vector<Change>& changes,
                           const std::vector<Watched>& watched) {
    return map.search.places().empty() ? ProbedSource{map.file.content} : ProbeWriter(map, changes, watched).write();
}

} // namespace judge
