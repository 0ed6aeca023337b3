#pragma once

#include "judge/service/class_run.hpp"
#include "judge/similarity/comparison.hpp"

namespace judge::service {

struct ComparisonRequest {
    // Files, folders or archives of code that everybody was given, and of earlier years' work.
    std::vector<fs::path> base;
    std::vector<fs::path> past;
    similarity::ComparisonOptions options;
};

// The search for similar work in a class's download.
class ClassComparison {
public:
    // Both read all that is to be compared, run none of it, and throw InputError. Without problems, all the source
    // files of a student are one submission.
    ClassComparison(const Languages& languages, const ClassProblems* problems, const ClassSource& source,
                    ComparisonRequest request);
    // For a class that has been read already.
    ClassComparison(const Languages& languages, const ClassProblems* problems, const batch::ClassWork& work,
                    const std::string& language, ComparisonRequest request);

    // From the grading of the same work.
    void add_wrong_answers(const ClassReport& graded);

    similarity::Report compare() &&;

private:
    void add_works(const batch::ClassWork& work, const fs::path& past_path);
    void add_base(const fs::path& path);
    void add_past(const fs::path& path, const ClassProblems* problems, const std::vector<std::string>& problem_ids);

    const Languages& languages_;
    std::string language_;
    ComparisonRequest request_;
    std::vector<similarity::Exercise> exercises_;
    similarity::Report report_;
};

// Writes similarity.html and similarity.json, and gives the path of the page.
fs::path write_similarity_files(const fs::path& folder, const similarity::Report& report);

} // namespace judge::service
