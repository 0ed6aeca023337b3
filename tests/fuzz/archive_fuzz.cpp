#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/archive.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <vector>

using namespace judge;
using batch::ArchiveMember;

namespace {

// A few bytes can unpack to any amount. The reader's callers set limits too.
constexpr size_t most_members = 100;
constexpr size_t most_bytes = 1 << 18;

// Names and contents, of an archive that lies between other bytes, as one inside a class's download does.
std::vector<std::string> unpacked(std::string_view archive, std::string_view neighbour) {
    Spool spool;
    spool.append(neighbour);
    const auto part = spool.append(archive);
    spool.append(neighbour);
    std::vector<std::string> found;
    try {
        batch::ArchiveReader reader(spool.descriptor(), part);
        for (auto member = reader.next(); member && found.size() < most_members; member = reader.next()) {
            require(is_utf8(member->name) && !contains(member->name, "\\"), "a name is UTF-8, with forward slashes");
            require(member->kind != ArchiveMember::Kind::file || !member->name.ends_with('/'), "a file is no folder");
            auto& content = found.emplace_back(member->name);
            for (auto piece = reader.read(); !piece.empty(); piece = reader.read()) {
                if (content.append(piece).size() > most_bytes) {
                    return found;
                }
            }
        }
    } catch (const batch::ArchiveError&) {
        found.emplace_back("damaged");
    }
    return found;
}

} // namespace

void fuzz(std::string_view input) {
    require(unpacked(input, "") == unpacked(input, std::string(input) + "another student's work"),
            "nothing is read from outside the archive");
}
