#pragma once

#include "judge/grading/feedback/probes/source_map.hpp"

namespace judge {

// One small change to one file of a submission.
struct Change {
    // What runs in place of a site. A statement that moves takes two.
    struct Part {
        const Site* site = nullptr;
        std::string code;
    };

    const SourceMap* map = nullptr;
    // Its place among `change_sorts`, and that of its rule among those of the language.
    size_t sort = 0;
    size_t rank = 0;
    size_t line = 0;
    std::vector<Part> parts;
};

// Edits inside one statement or expression.
void add_code_edits(const SourceMap& map, std::vector<Change>& changes);
// `wanted` are the `missing_words` of a case that the student may see.
void add_text_edits(const SourceMap& map, const std::vector<std::string>& wanted, std::vector<Change>& changes);
// The words and signs that are expected more often than they were printed.
std::vector<std::string> missing_words(std::string_view expected, std::string_view actual);
// Statements that go, move, or are added.
void add_rearrangements(const SourceMap& map, std::vector<Change>& changes);

// What a rule's template becomes at a site, with each variable or literal in turn that it asks for.
std::vector<std::string> expansions(const SourceMap& map, const Site& site, std::string_view pattern,
                                    std::string_view code);
// Those that the site's function uses, and that can be named there.
std::vector<const source::Variable*> variables_for(const SourceMap& map, const Site& site);

// The file as its author would have written it with the change.
std::string changed_file(const Change& change);
// "Line 3 becomes: if x <= item:"
std::string change_text(const Change& change);

} // namespace judge
