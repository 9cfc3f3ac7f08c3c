#include "grid/replay.hpp"

#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/log_keeper.hpp"
#include "cli/run_report.hpp"
#include "draw/document.hpp"
#include "draw/run_picture.hpp"
#include "lab/output_guard.hpp"
#include "os/interrupt.hpp"

namespace micromouse {
namespace {

class Replay final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.text("RECORDING", file_, "A file from `run --record`", Arguments::Need::required);
        arguments.text("--picture F", picture_, "Draw the run in a .png, .svg or .pdf");
        arguments.text("--log F", log_, "Save what the controller printed");
        declare_json(arguments, json_);
    }

    int run() override {
        check_outputs({{"--picture", picture_, FileKind::picture}, {"--log", log_, FileKind::log}}, {file_});
        if (!picture_.empty()) picture_format_for(picture_);
        const Recording recording = load_recording(file_);
        const RunSetup setup = about(file_, [&] { return setup_of(recording); });
        catch_interrupts();

        LogKeeper log(log_);
        RunReport report(recording.maze, recording.label, setup, json_);
        Audience audience{&log, &report};
        std::optional<RunPicture> picture;
        if (!picture_.empty()) audience.push_back(&picture.emplace(recording.maze, setup));
        const Outcome outcome = replay(recording, audience);
        check_interrupt();

        log.finish();
        if (picture) picture->save(picture_, recording.label.mouse, outcome);
        return report.print_result(outcome);
    }

  private:
    std::string file_;
    std::string picture_;
    std::string log_;
    bool json_ = false;
};

}  // namespace

CommandPointer replay_command() { return std::make_unique<Replay>(); }

}  // namespace micromouse
