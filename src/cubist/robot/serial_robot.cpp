#include "cubist/robot/serial_robot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace cubist::robot {
namespace {

/// A reply may take this many times an action's seconds, and `reply_seconds` on top.
constexpr int lateness_allowed = 2;
/// A longer reply is cut in messages.
constexpr int longest_quotation = 200;

} // namespace

Keys SerialSettings::keys(const Keys& more) {
    Keys all{"port", "baud", "start_seconds", "reply_seconds"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

SerialSettings SerialSettings::read(const Section& table) {
    SerialSettings settings{table["port"].text()};
    settings.baud = table["baud"].integer_or(settings.baud, 300, 4'000'000);
    settings.start_time =
        from_seconds(table["start_seconds"].number_or(seconds_in(settings.start_time), 0, 60));
    settings.patience =
        from_seconds(table["reply_seconds"].number_or(seconds_in(settings.patience), 0.1, 600));
    return settings;
}

SerialRobot::SerialRobot(const planning::Router& router, const SerialSettings& settings,
                         const Dialogue& dialogue, LineLink::Opener open,
                         const Surroundings& surroundings)
    : ActingRobot(router, surroundings.stop), settings_(settings), dialogue_(dialogue),
      open_(std::move(open)), clock_(surroundings.clock) {}

void SerialRobot::grab() { send_as_job(dialogue_.grab, {}); }

/// Without `begin` and `end`, which may close the grippers.
void SerialRobot::release() {
    try {
        connect();
        send(dialogue_.release, {});
    } catch (const Error&) {
        is_busy_ = false;
        link_.reset();
        throw;
    }
}

void SerialRobot::send_as_job(const TextLines& lines, Time time) {
    guard([&] { send(lines, time); });
}

void SerialRobot::connect() {
    if (link_) {
        return;
    }
    link_.emplace(settings_.port, open_, clock_);
    // A greeting must not pass for a reset, nor an old acknowledgement for a new one.
    const Time started = clock_.now() + settings_.start_time;
    while (link_->next_line(started, [&] { stop().check(); })) {}
}

void SerialRobot::begin_job() {
    connect();
    send(dialogue_.begin, {});
}

void SerialRobot::perform(int action) {
    send(model().actions[action].lines, model().actions[action].time);
}

void SerialRobot::end_job() { send(dialogue_.end, {}); }

void SerialRobot::send(const TextLines& lines, Time time) {
    // Lines that move nothing, such as settings, are not worth an emergency stop.
    is_busy_ = time > Time{};
    const bool is_answered = !dialogue_.acknowledgement.empty();
    for (const std::string& line : lines) {
        link_->write(line + '\n');
        const Time allowed = lateness_allowed * time + settings_.patience;
        if (is_answered && !await_acknowledgement(line, allowed)) {
            throw link_->fault(fmt::format("did not answer '{}' within {:.1f} s: check its power, "
                                           "its firmware and serial.baud",
                                           line, seconds_in(allowed)));
        }
    }
    if (!is_answered || lines.empty()) {
        await_acknowledgement(lines.empty() ? "" : lines.back(), time);
    }
    is_busy_ = false;
}

bool SerialRobot::await_acknowledgement(const std::string& line, Time allowed) {
    const auto listen_for_stop = [&] {
        if (is_busy_ && !dialogue_.stop.empty()) {
            stop().check();
        }
    };
    const std::string& word = dialogue_.acknowledgement;
    Time deadline = clock_.now() + allowed;
    while (const std::optional<std::string> reply = link_->next_line(deadline, listen_for_stop)) {
        const auto starts = [&](const std::string& text) {
            return !text.empty() && reply->starts_with(text);
        };
        if (std::ranges::any_of(dialogue_.refusals, starts)) {
            throw link_->fault(
                fmt::format("answered '{}' with '{:.{}}'", line, *reply, longest_quotation));
        }
        if (!line.empty() && !word.empty() && (reply == word || starts(word + ' '))) {
            return true;
        }
        if (starts(dialogue_.busy)) {
            stop().check();
            deadline = clock_.now() + allowed + settings_.patience;
        }
    }
    return false;
}

std::string SerialRobot::abandon_job(std::optional<int> in_hand) {
    std::string advice;
    if (std::exchange(is_busy_, false)) {
        advice = fmt::format("{} was cut short: ",
                             in_hand ? "'" + model().actions[*in_hand].name + "'" : "a motion");
        try {
            for (const std::string& line : dialogue_.stop) {
                link_->write(line + '\n');
            }
            advice += dialogue_.after_stop.empty() ? "" : dialogue_.after_stop + ", ";
        } catch (const Error&) {
            advice += "the stop could not be sent, so cut the motors' power, ";
        }
        advice += "turn the layers into line by hand, and scan or enter the cube again";
    } else if (state() != planning::Model::start) {
        advice = fmt::format("the robot is left with {}: bring it back to {}, and scan or enter "
                             "the cube again",
                             model().states[state()], model().states[planning::Model::start]);
    }
    link_.reset();
    return advice;
}

} // namespace cubist::robot
