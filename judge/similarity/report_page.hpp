#pragma once

#include "judge/report/templates.hpp"
#include "judge/similarity/findings.hpp"

namespace judge::similarity {

// The findings as HTML: one offline page, or parts of it for the site. They need data/similarity.css. Any thread may
// use it.
class Pages {
public:
    // The address of the sources of the pair at a place, or "" where they are not shown.
    using LinkTo = std::function<std::string(size_t)>;

    Pages();

    // The distribution, the groups and the list of pairs.
    [[nodiscard]] std::string overview(const Findings& findings, const LinkTo& link_to) const;
    // The evidence and the two sources, for a pair that has evidence.
    [[nodiscard]] std::string pair(const Findings& findings, size_t place) const;
    [[nodiscard]] std::string skipped(const Report& report) const;

    // Needs no other file. It holds the sources of as many pairs as fit into 16 MB.
    [[nodiscard]] std::string whole_page(const Report& report) const;

private:
    fs::path folder_;
    Templates templates_;
};

} // namespace judge::similarity
