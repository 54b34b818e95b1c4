#pragma once

#include "cubist/robot/acting_robot.hpp"
#include "cubist/robot/line_link.hpp"
#include "cubist/robot/section.hpp"

namespace cubist::robot {

using TextLines = std::vector<std::string>;

/// Where a board is, and how long to wait for it.
struct SerialSettings {
    std::string port;
    int baud = 115'200;
    /// Opening a port resets many boards, and they hear nothing while they start.
    Time start_time = std::chrono::milliseconds(2500);
    /// How late a reply may be.
    Time patience = std::chrono::seconds(2);

    /// Reads `port`, `baud`, `start_seconds` and `reply_seconds`.
    static SerialSettings read(const Section& table);
    /// Those keys, and then `more`.
    static Keys keys(const Keys& more = {});
};

/// A board that takes one line at a time.
struct Dialogue {
    /// What it answers once it is done with a line. If empty, actions are waited for by the clock.
    std::string acknowledgement;
    /// Replies that start so mean that it has refused a line, or has been reset.
    TextLines refusals;
    /// A reply that starts so means that it needs longer. Empty if there is none.
    std::string busy;
    /// Sent before and after each job.
    TextLines begin;
    TextLines end;
    /// Sent without waiting, to halt an action. If empty, a stop lets the action finish, and parks.
    TextLines stop;
    /// What a person must do to the board after that, as a part of a sentence, or empty.
    std::string after_stop;
    TextLines grab;
    TextLines release;
    /// What `begin`, `end`, `grab` and `release` each take. 0 if they move nothing.
    Time preparation_time{};
};

/// Sends each action's lines to a board, and waits for each to be acknowledged.
class SerialRobot : public ActingRobot {
public:
    /// The references must outlive it. The port is opened by the first job, and after each fault.
    SerialRobot(const planning::Router& router, const SerialSettings& settings,
                const Dialogue& dialogue, LineLink::Opener open, const Surroundings& surroundings);

    void grab() override;
    void release() override;

protected:
    /// A job that is no action of the model.
    void send_as_job(const TextLines& lines, Time time);

private:
    void begin_job() override;
    void perform(int action) override;
    void end_job() override;
    std::string abandon_job(std::optional<int> in_hand) override;

    void connect();
    void prepare(const TextLines& lines);
    /// Without `begin` and `end`, which may open or close the grippers too.
    void send_alone(const TextLines& lines);
    /// `time` is what the lines should take together.
    void send(const TextLines& lines, Time time);
    /// False if the deadline came first. Throws at a refusal.
    bool await_acknowledgement(const std::string& line, Time allowed);

    const SerialSettings& settings_;
    const Dialogue& dialogue_;
    LineLink::Opener open_;
    Clock& clock_;
    std::optional<LineLink> link_;
    /// Whether lines were sent that the board may still be working on.
    bool is_busy_ = false;
    /// Whether the board has taken all lines so far, this job's `begin` among them.
    bool is_in_step_ = false;
};

} // namespace cubist::robot
