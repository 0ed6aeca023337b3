// The changes that remove, move or add a statement.
#include "judge/base/text.hpp"
#include "judge/grading/feedback/probes/change.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr size_t longest_copy = 40;

class Rearranger {
public:
    Rearranger(const SourceMap& map, std::vector<Change>& changes)
        : map_(map), rules_(map.rules), blocks_(map.blocks), changes_(changes) {}

    void run() {
        for (const auto& site : map_.sites()) {
            if (site.kind == Site::Kind::gap) {
                add_at(site);
            } else if (site.kind == Site::Kind::statement && can_go(site)) {
                changes_.push_back({&map_, change_sort("extra"), 0, map_.line_of(site), {emptied(site)}});
                move(site);
            }
        }
        for (size_t block = 1; block < blocks_.size(); ++block) {
            repeat(block);
        }
    }

private:
    using Kind = source::Block::Kind;

    [[nodiscard]] Change::Part emptied(const Site& site) const {
        return {&site, std::string(rules_.snippet("nothing"))};
    }

    [[nodiscard]] bool can_go(const Site& site) const {
        const auto* target = map_.variable_at(site.extent.begin);
        const bool matters_to_flow = map_.is_jump(site.block) || (target != nullptr && !target->has_value);
        return map_.code(site.extent) != rules_.snippet("nothing") && !(rules_.checks_flow && matters_to_flow);
    }

    // Whether its names mean the same there, and it has a loop to leave if it needs one.
    [[nodiscard]] bool fits(size_t block, const Site* gap) const {
        if (gap == nullptr || gap->extent.begin == 0) {
            return false;
        }
        const auto& target = blocks_[gap->block];
        const bool has_loop =
            target.kind == Kind::loop || (target.kind != Kind::function && map_.loop_around(gap->block) != 0);
        const auto extent = blocks_[block].extent;
        for (size_t at = extent.begin; at < extent.end; ++at) {
            const auto* variable = map_.variable_at(at);
            const bool is_lost =
                variable != nullptr && !extent.holds(variable->at) &&
                (map_.variables.find(variable->name, gap->extent.begin - 1) != variable ||
                 variable->scope.end < target.extent.end || (rules_.checks_flow && !variable->has_value));
            if (is_lost || (!has_loop && rules_.blocks.loop_jumps.contains(map_.word(at))) ||
                map_.token(at).in_directive) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool has_body(size_t block) const {
        const auto kind = blocks_[block].kind;
        return kind == Kind::branch || kind == Kind::loop || kind == Kind::enclosing;
    }

    // Out of the blocks that it ends or begins, into those beside it, or past its neighbour.
    void move(const Site& site) {
        std::vector<const Site*> gaps;
        for (size_t inner = site.block, levels = 0; has_body(blocks_[inner].parent) && levels < 3; ++levels) {
            inner = blocks_[inner].parent;
            gaps.push_back(map_.gap_after(inner));
            gaps.push_back(blocks_[inner].kind == Kind::loop ? map_.gap_before(inner) : nullptr);
        }
        const auto& siblings = blocks_[blocks_[site.block].parent].children;
        const auto own = std::ranges::find(siblings, site.block);
        if (own != siblings.begin()) {
            gaps.push_back(map_.gap_before(own[-1]));
            for (size_t inner = own[-1]; has_body(inner) && !blocks_[inner].children.empty();
                 inner = blocks_[inner].children.back()) {
                gaps.push_back(map_.last_gap(inner));
            }
        }
        if (own + 1 != siblings.end()) {
            gaps.push_back(map_.gap_after(own[1]));
            gaps.push_back(blocks_[own[1]].kind == Kind::loop ? map_.gap(own[1], 0) : nullptr);
        }
        std::set<const Site*> tried;
        for (const auto* gap : gaps) {
            if (tried.insert(gap).second && fits(site.block, gap)) {
                changes_.push_back({&map_,
                                    change_sort("place"),
                                    0,
                                    map_.line_of(site),
                                    {emptied(site), {gap, std::string(map_.code(site.extent))}}});
            }
        }
    }

    // What a loop does in each round is often due once more after the last, and what precedes it once in each.
    void repeat(size_t block) {
        const auto extent = blocks_[block].extent;
        const bool is_statement = blocks_[block].kind == Kind::simple && !map_.variables.is_declaration(extent.begin);
        const bool is_copyable = is_statement || (blocks_[block].kind == Kind::branch && !blocks_[block].is_sequel);
        if (!is_copyable || extent.end - extent.begin > longest_copy || map_.is_jump(block)) {
            return;
        }
        const auto code = replace_all(map_.code(extent), "\n" + map_.margin_in(blocks_[block].parent), "\n");
        std::vector<const Site*> gaps;
        if (const size_t loop = map_.loop_around(block); loop != 0) {
            gaps = {map_.gap_after(loop), is_statement ? map_.last_gap(loop) : nullptr};
        }
        for (const auto* gap : gaps) {
            if (fits(block, gap)) {
                changes_.push_back({&map_, change_sort("missing"), 0, map_.line_of(*gap), {{gap, code}}});
            }
        }
    }

    [[nodiscard]] bool is_target(const Site& gap, ChangeRule::Target target) const {
        const auto& block = blocks_[gap.block];
        const bool is_last = gap.position == block.children.size();
        if (target == ChangeRule::Target::ending) {
            return is_last && block.kind == Kind::function;
        }
        const auto is_loop = [&](size_t position) {
            return position < block.children.size() && blocks_[block.children[position]].kind == Kind::loop;
        };
        const bool is_in_loop = block.kind == Kind::loop || (has_body(gap.block) && map_.loop_around(gap.block) != 0);
        if (target == ChangeRule::Target::round_end) {
            return is_last && is_in_loop && block.is_enclosed;
        }
        return target == ChangeRule::Target::loop_edge && (is_loop(gap.position) || is_loop(gap.position - 1));
    }

    void add_at(const Site& gap) {
        for (size_t rank = 0; rank < rules_.changes.size(); ++rank) {
            const auto& rule = rules_.changes[rank];
            for (const auto& pattern : is_target(gap, rule.target) ? rule.to : std::vector<std::string>()) {
                for (auto& code : expansions(map_, gap, pattern, "")) {
                    changes_.push_back({&map_, rule.sort, rank + 1, map_.line_of(gap), {{&gap, std::move(code)}}});
                }
            }
        }
    }

    const SourceMap& map_;
    const ProbeRules& rules_;
    const std::vector<source::Block>& blocks_;
    std::vector<Change>& changes_;
};

} // namespace

void add_rearrangements(const SourceMap& map, std::vector<Change>& changes) {
    Rearranger(map, changes).run();
}

} // namespace judge
