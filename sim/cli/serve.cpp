#include "controllers/mms/serve.hpp"

#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "controllers/cpp/runner.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace {

class Serve final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.text("--mouse A", mouse_name_, "A built-in mouse or a C++ file", Arguments::Need::required);
        declare_seed(arguments, options_.seed);
        declare_robot(arguments, options_);
    }

    int run() override {
        const Controller mouse = load_controller(mouse_name_);
        if (mouse.kind == Controller::Kind::mms) fail("{} is an mms program already", mouse.name);
        const Maze classic(16, 16);
        const RunSetup setup = options_.setup_for(classic, mouse.kind);
        if (mouse.kind == Controller::Kind::cpp)
            replace_this_process(lone_worker_command(mouse, "serve", classic, setup));
        const auto drive = [&](Mouse& served) {
            mouse.check_fits(served.width(), served.height(), "this maze");
            mouse.built_in->drive(served);
        };
        serve(drive, setup.seed, setup.robot);
        return 0;
    }

  private:
    std::string mouse_name_;
    RunOptions options_;
};

}  // namespace

CommandPointer serve_command() { return std::make_unique<Serve>(); }

}  // namespace micromouse
