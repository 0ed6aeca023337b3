#include "judge/similarity/fingerprints.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace judge::similarity {
namespace {

// Keep fingerprints of different sorts apart.
enum Seed : uint8_t { edge = 3, triple, sequence, use, spelled_pair, word, phrase, wrong_answer };

// What a program does again and again says little more than the first time.
constexpr size_t most_repeats = 3;
// About what two lines of code have.
constexpr size_t wrong_answer_worth = 30;

Fingerprint as_structure(Hash hash) {
    return hash >> (spare_bits + 1) << spare_bits;
}

Fingerprint as_wording(Hash hash) {
    return as_structure(hash) | wording_bit;
}

// In lower case, without the stars and dashes around them.
std::vector<Hash> words_of_comment(std::string_view text) {
    const auto is_letter = [](char c) { return is_name_character(c) || (c & 0x80) != 0; };
    std::vector<Hash> words;
    for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), is_letter)) != text.end();) {
        const auto* end = std::find_if_not(at, text.end(), is_letter);
        words.push_back(hash_text(to_lower({at, end})));
        at = end;
    }
    return words;
}

class FingerprintMaker {
public:
    void add(const Statement& statement) {
        const auto& shapes = statement.shapes;
        const auto shape_at = [&](size_t i) { return i < shapes.size() ? shapes[i] : Hash{edge}; };
        const bool counts = !statement.is_given;
        Hash spelling_before = edge;
        bool was_own_name = false;
        for (size_t i = 0; i < shapes.size(); ++i) {
            const Hash context = combined(combined(combined(triple, shape_at(i - 1)), shapes[i]), shape_at(i + 1));
            const Hash spelling = hash_text(statement.terms[i].text);
            const bool is_own_name = shapes[i] == variable_shape || shapes[i] == function_shape;
            // One use of a name with the use before it. Statements that are put between them leave this as it is.
            const Hash context_before = is_own_name ? std::exchange(last_uses_[spelling], context) : 0;
            if (counts) {
                structure_.push_back(context);
            }
            if (counts && is_own_name) {
                structure_.push_back(combined(combined(use, context_before), context));
            }
            if (counts && (is_own_name || was_own_name)) {
                all_.push_back(as_wording(combined(combined(spelled_pair, spelling_before), spelling)));
            }
            spelling_before = spelling;
            was_own_name = is_own_name;
        }
        if (counts) {
            structure_.push_back(combined(combined(sequence, shape_before_), statement.shape));
        }
        shape_before_ = statement.shape;
    }

    void add(const Wording& wording) {
        all_.push_back(fingerprint_of(wording));
        const auto words =
            wording.kind == Wording::Kind::comment ? words_of_comment(wording.text) : std::vector<Hash>();
        for (size_t i = 2; i < words.size(); ++i) {
            all_.push_back(as_wording(combined(combined(combined(phrase, words[i - 2]), words[i - 1]), words[i])));
        }
    }

    std::vector<Fingerprint> finish() && {
        std::ranges::sort(structure_);
        for (size_t i = 0, repeat = 0; i < structure_.size(); ++i) {
            repeat = i > 0 && structure_[i] == structure_[i - 1] ? repeat + 1 : 0;
            if (repeat < most_repeats) {
                all_.push_back(as_structure(combined(structure_[i], repeat)));
            }
        }
        std::ranges::sort(all_);
        return {all_.begin(), std::ranges::unique(all_).begin()};
    }

private:
    std::vector<Hash> structure_;
    std::vector<Fingerprint> all_;
    std::unordered_map<Hash, Hash> last_uses_;
    Hash shape_before_ = edge;
};

} // namespace

std::vector<Fingerprint> fingerprints_of(const Program& program) {
    FingerprintMaker maker;
    for (const auto& statement : program.statements) {
        maker.add(statement);
    }
    for (const auto& wording : program.wordings) {
        maker.add(wording);
    }
    return std::move(maker).finish();
}

Fingerprint fingerprint_of(const Wording& wording) {
    Hash hash = combined(word, static_cast<Hash>(wording.kind));
    if (wording.kind != Wording::Kind::comment) {
        return as_wording(combined(hash, hash_text(wording.text)));
    }
    for (const Hash one : words_of_comment(wording.text)) {
        hash = combined(hash, one);
    }
    return as_wording(hash);
}

std::vector<Fingerprint> fingerprints_of_wrong_answer(std::string_view key) {
    std::vector<Fingerprint> all;
    for (size_t i = 0; !key.empty() && i < wrong_answer_worth; ++i) {
        all.push_back(as_wording(combined(combined(wrong_answer, hash_text(key)), i)));
    }
    return all;
}

} // namespace judge::similarity
