#include "judge/base/diagnostic.hpp"
#include "judge/cli/common.hpp"

#include <fcntl.h>
#include <sys/resource.h>

namespace {

void prepare_descriptors() {
    // Were a standard stream closed, the next file to be opened would take its place.
    for (int number = 0; number < 3; ++number) {
        if (fcntl(number, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65536));
    setrlimit(RLIMIT_NOFILE, &files);
}

} // namespace

int main(int argc, char** argv) {
    using namespace judge::cli;
    prepare_descriptors();
    try {
        return dispatch(
            {
                list_command(),        show_command(),        run_command(),        try_command(),
                submit_command(),      grade_command(),       similarity_command(), new_command(),
                verify_command(),      export_command(),      doctor_command(),     serve_command(),
                user_add_command(),    user_reset_command(),  user_edit_command(),  user_disable_command(),
                user_enable_command(), user_delete_command(), lti_add_command(),    lti_list_command(),
                lti_remove_command(),  backup_command(),      worker_command(),     queue_command(),
            },
            argc, argv);
    } catch (const judge::InputError& error) {
        for (const auto& diagnostic : error.diagnostics()) {
            report(diagnostic);
        }
        return wrong_input;
    } catch (const std::exception& error) {
        warn(error.what());
        return judge_failed;
    }
}
