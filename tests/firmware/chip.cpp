#include "firmware/chip.hpp"

#include <avr_extint.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_hex.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace cubist::testing {
namespace {

constexpr std::uint32_t clock_rate = 16'000'000;

avr_cycle_count_t cycles_in(Chip::Time time) { return time.count() * 2 / 125; }

} // namespace

Chip::Chip(const std::string& image, PinHandler on_pin)
    : avr_(avr_make_mcu_by_name("atmega328p")), on_pin_(std::move(on_pin)) {
    avr_init(avr_);
    avr_->frequency = clock_rate;
    avr_->sleep = [](avr_t*, avr_cycle_count_t) {};

    const std::string path = CUBIST_FIRMWARE_DIR "/" + image + ".hex";
    std::uint32_t size = 0;
    std::uint32_t start = 0;
    std::uint8_t* code = read_ihex_file(path.c_str(), &size, &start);
    if (code == nullptr) {
        throw std::runtime_error("cannot read " + path);
    }
    avr_loadcode(avr_, code, size, start);
    std::free(code);

    for (int pin = 2; pin < pin_count; ++pin) {
        watches_[pin] = {this, pin};
        avr_irq_register_notify(
            avr_io_getirq(avr_, AVR_IOCTL_IOPORT_GETIRQ((pin < 8 ? 'D' : 'B')), pin % 8),
            [](avr_irq_t*, std::uint32_t value, void* parameter) {
                const auto [chip, changed] = *static_cast<Watch*>(parameter);
                const bool level = (value & 1) != 0;
                if (std::exchange(chip->levels_[changed], level) != level) {
                    chip->on_pin_(changed, level);
                }
            },
            &watches_[pin]);
    }
    input_ = avr_io_getirq(avr_, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT);
    avr_irq_register_notify(
        avr_io_getirq(avr_, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
        [](avr_irq_t*, std::uint32_t value, void* chip) {
            static_cast<Chip*>(chip)->output_ += static_cast<char>(value);
        },
        this);
    configure();
}

Chip::~Chip() {
    avr_terminate(avr_);
    std::free(avr_);
}

/// Turns off the simulator's echo, its naps, and its costly watch on two unused interrupts.
void Chip::configure() {
    std::uint32_t flags = 0;
    avr_ioctl(avr_, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_extint_set_strict_lvl_trig(avr_, 0, 0);
    avr_extint_set_strict_lvl_trig(avr_, 1, 0);
}

void Chip::send(std::string_view bytes) {
    unsent_.insert(unsent_.end(), bytes.begin(), bytes.end());
}

void Chip::run_until(Time end) {
    // The simulated port counts a parity bit that is not there, and cannot take bytes any faster.
    constexpr Time byte_time = std::chrono::microseconds(1150);
    while (now() < end) {
        if (!unsent_.empty() && now() >= next_byte_) {
            avr_raise_irq(input_, static_cast<unsigned char>(unsent_.front()));
            unsent_.pop_front();
            next_byte_ = now() + byte_time;
        }
        const Time pause = unsent_.empty() ? end : std::min(end, next_byte_);
        for (const auto last = cycles_in(pause); avr_->cycle <= last;) {
            if (const int state = avr_run(avr_); state == cpu_Crashed || state == cpu_Done) {
                throw std::runtime_error("the firmware crashed");
            }
        }
    }
}

std::string Chip::take_output() { return std::exchange(output_, {}); }

void Chip::hold_in_reset(Time end) {
    avr_->cycle = std::max(avr_->cycle, cycles_in(end));
    avr_reset(avr_);
    // The variables and the stack of a Nano's old bootloader, ATmegaBOOT.
    std::fill(avr_->data + 0x100, avr_->data + 0x20D, 0);
    std::fill(avr_->data + 0x8C0, avr_->data + 0x900, 0);
    configure();
    unsent_.clear();
}

Chip::Time Chip::now() const { return Time(avr_->cycle * 125 / 2); }

double Chip::baud() const {
    constexpr int ucsr0a = 0xC0;
    constexpr int ubrr0 = 0xC4;
    const int divisor = avr_->data[ubrr0] + 256 * avr_->data[ubrr0 + 1] + 1;
    return clock_rate / ((avr_->data[ucsr0a] & 2) != 0 ? 8.0 : 16.0) / divisor;
}

} // namespace cubist::testing

// libsimavr never frees its lists of signals. The leak checker calls this by name.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:libsimavr"; }
