#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::federation {

bool is_on_loopback(std::string_view url);
// Whether secrets may go there: it is https, or http on loopback, and written so that every parser finds the same host.
bool is_safe_address(std::string_view url);
// Throws InputError unless it is. `what` begins the message.
void require_safe_address(std::string_view what, std::string_view url);

bool have_same_origin(std::string_view url, std::string_view other);
// The same, but the host may also be a subdomain of the other's.
bool is_within_origin(std::string_view url, std::string_view other);

using Parameters = std::vector<std::pair<std::string_view, std::string>>;
// Both leave out the parameters that are empty.
std::string form_encoded(const Parameters& parameters);
std::string with_parameters(std::string_view url, const Parameters& parameters);
// Adds a segment to the path, and keeps the query.
std::string with_segment(std::string_view url, std::string_view segment);

// The target with rel="next" in a Link header, or "".
std::string next_link(std::string_view header);

} // namespace judge::federation
