#include "cubist/solve/reduction/phases.hpp"

#include "cubist/solve/reduction/phase_maker.hpp"

double knob(const std::string& name, double otherwise);

namespace cubist::reduction {
namespace {

int belongs_on_r_or_l(Face colour, Face /*same*/) { return axis_of(colour) == Axis::X ? 1 : 0; }
int belongs_on_u_or_d(Face colour, Face /*same*/) { return axis_of(colour) == Axis::Y ? 1 : 0; }
int end_of_axis(Face colour, Face /*same*/) { return index(colour) / 3; }
int is_high_wing(Face colour, Face other) { return is_high(colour, other) ? 1 : 0; }
int wing_number(Face colour, Face other) { return 6 * index(colour) + index(other); }

class Reduction {
public:
    explicit Reduction(int size)
        : size_(size), is_odd_(size % 2 == 1), inner_(size / 2),
          wings_(edges(size, inner_)) {
        for (int row = 2; row <= size / 2; ++row) {
            for (int column = row; column <= size - row; ++column) {
                centre_orbits_.push_back(centres(size, row, column));
            }
        }
        rings_ = {high_half(wings_), low_half(wings_)};
        if (is_odd_) {
            rings_.push_back(high_half(edges(size, inner_ + 1)));
        }
        const auto halves = "U2 R2 F2";
        const auto between = [&](std::string_view outer, std::string_view mid, std::string_view inner) {
            return size < 6 ? generators_of(size, {outer, inner}) : generators_of(size, {outer, mid, inner});
        };
        g_[0] = between("U R F", "U R F", "U R F");
        g_[1] = between("U R F", "U2 R F2", "U2 R F2");
        g_[2] = between("U R F", halves, halves);
        g_[3] = between("U R2 F", halves, halves);
        g_[4] = between("U R2 F2", halves, "R2 F2");
        g_[5] = between("U R F", halves, "");
        inner_x_ = centres(size, inner_, inner_);
        if (is_odd_) inner_t_ = centres(size, inner_, inner_ + 1);
    }

    PhaseMaker maker(int n) const {
        std::vector<Generators> later;
        for (int i = 5; i > n; --i) later.push_back(g_[i]);
        return {std::to_string(size_) + std::to_string(n + 1), size_, g_[n], later};
    }
    std::vector<Matrix> even(std::vector<Matrix> m) const { return is_odd_ ? std::vector<Matrix>{Matrix()} : m; }
    const Matrix x = rotation(Face::R, 1), y = rotation(Face::U, 1), z = rotation(Face::F, 1), one{};
    const std::vector<Matrix> three{one, x * y, x * y * x * y}, four{one, x * x, y * y, z * z};

    Parity wing_parity(int layer) const {
        return [places = edges(size_, layer)](const Stickers& c) { return is_odd_order(c, places, wing_number); };
    }
    std::vector<Parity> wing_parities() const {
        std::vector<Parity> p;
        for (int layer = 2; layer <= inner_; ++layer) p.push_back(wing_parity(layer));
        return p;
    }
    Parity pll() const {
        return [a = rings_[0], b = rings_.back(), odd = is_odd_](const Stickers& c) {
            return is_odd_order(c, a, edge_number) != (odd ? is_odd_order(c, b, edge_number) : has_odd_corners(c)); };
    }

    Phase first() const {
        PhaseMaker m = maker(0);
        for (const Places& orbit : centre_orbits_) m.estimate_subset(m.add_subset(orbit, belongs_on_r_or_l), subset_indexing(8));
        return m.finish(three, even(three));
    }
    Phase second() const {
        PhaseMaker m = maker(1);
        const auto parities = m.add({{}, nullptr, false, wing_parities()});
        for (const Places& orbit : centre_orbits_)
            m.estimate(m.add({on_axis(orbit, Axis::Y) + on_axis(orbit, Axis::Z), belongs_on_u_or_d}), parities);
        return m.finish({&one, 1}, even({one, x}));
    }
    Phase merged() const {
        PhaseMaker m{"42", size_, g_[1], {g_[4], g_[3]}};
        m.estimate(m.add({on_axis(inner_x_, Axis::Y) + on_axis(inner_x_, Axis::Z), belongs_on_u_or_d}),
                   m.add({on_axis(inner_x_, Axis::X), end_of_axis, false, wing_parities()}));
        m.estimate_subset(m.add_subset(wings_, is_high_wing), subset_indexing(12));
        return m.finish({&one, 1}, even({one, x, y*y, x*y*y}), Choice::HighWings);
    }
    Phase third() const {
        PhaseMaker m = maker(2);
        m.estimate(m.add({on_axis(inner_x_ + inner_t_, Axis::X), end_of_axis}));
        for (const Places& bar : bars_) m.estimate(m.add({on_axis(bar, Axis::X), end_of_axis}));
        m.estimate_subset(m.add_subset(wings_, is_high_wing), subset_indexing(12));
        if (is_odd_) m.estimate_subset(m.add_subset(edges(size_, inner_ + 1), is_high_wing), flip_indexing());
        return m.finish(three, even({one, y * y}), Choice::HighWings);
    }
    Phase fourth() const {
        PhaseMaker m = maker(3);
        m.estimate(m.add({on_axis(inner_x_ + inner_t_, Axis::X), end_of_axis, false, {pll()}}),
                   m.add({on_axis(inner_x_ + inner_t_, Axis::Z), end_of_axis}));
        for (const Places& bar : bars_) m.estimate(m.add({on_axis(bar, Axis::X), end_of_axis}), m.add({on_axis(bar, Axis::Z), end_of_axis}));
        std::vector<std::size_t> fours;
        for (const Places& ring : rings_) fours.push_back(m.add_four_edges(ring));
        for (std::size_t i = 0; i < fours.size(); ++i) for (std::size_t j = 0; j < i; ++j) m.estimate_pairing(fours[i], fours[j]);
        return m.finish(std::vector{one, x}, even({one, x * x}), Choice::FourEdges);
    }
    Phase fifth() const {
        PhaseMaker m = maker(4);
        const Places inner = inner_x_ + inner_t_;
        const auto sides = [](const Places& p) { return on_axis(p, Axis::X) + on_axis(p, Axis::Z); };
        const auto eight = [](const Places& p) { return Places(p.begin(), p.begin() + 8); };
        const auto ud = m.add({on_axis(inner, Axis::Y), end_of_axis});
        const auto side = m.add({sides(inner), end_of_axis, false, {pll()}});
        m.estimate(ud, side);
        for (const Places& bar : bars_) m.estimate(m.add({on_axis(bar, Axis::Y), end_of_axis}), m.add({sides(bar), end_of_axis}));
        const auto udx = m.add({on_axis(inner_x_, Axis::Y), end_of_axis});
        for (std::size_t i = 0; i < rings_.size(); ++i) for (std::size_t j = 0; j < i; ++j) {
            const auto e = m.add({eight(rings_[i]) + eight(rings_[j]), edge_number, true});
            const int k = knob("pair5", 0);
            m.estimate(e, k == 0 ? e : k == 1 ? udx : k == 2 ? side : ud);
        }
        return m.finish({&one, 1}, even(four));
    }

    void bars(PhaseMaker& m, Label label, const std::string& n) const {
        const auto l = m.add_subset(centres(size_, 2, 3), label), r = m.add_subset(centres(size_, 2, size_ - 2), label);
        if (is_odd_) {
            const auto t = m.add_subset(centres(size_, 2, 4), label);
            m.count_mismatches(l, t, knob("b" + n, 15));
            m.count_mismatches(r, t, knob("b" + n, 15));
            if (knob("c" + n, 0) > 0) m.count_mismatches(l, r, knob("c" + n, 0));
        } else m.count_mismatches(l, r, knob("b" + n, 15));
    }
    Phase big1() const {
        PhaseMaker m = maker(0);
        m.estimate_subset(m.add_subset(inner_x_, belongs_on_r_or_l), subset_indexing(8));
        if (is_odd_) m.estimate_subset(m.add_subset(inner_t_, belongs_on_r_or_l), subset_indexing(8));
        bars(m, belongs_on_r_or_l, "1");
        return m.finish(three, even(three));
    }
    Phase big2() const {
        PhaseMaker m{std::to_string(size_) + "2", size_, g_[1], {}};
        const auto parity = m.add({{}, nullptr, false, {wing_parity(3)}});
        for (const Places& orbit : {inner_x_, inner_t_}) if (!orbit.empty())
            m.estimate(m.add({on_axis(orbit, Axis::Y) + on_axis(orbit, Axis::Z), belongs_on_u_or_d}), parity);
        bars(m, belongs_on_u_or_d, "2");
        return m.finish({&one, 1}, even({one, x}));
    }
    Phase big3() const {
        PhaseMaker m = maker(2);
        const auto l = m.add_subset(centres(size_, 2, 3), end_of_axis), r = m.add_subset(centres(size_, 3, 2), end_of_axis), c = m.add_subset(inner_x_, end_of_axis);
        m.count_mismatches(l, c, 15);
        m.count_mismatches(r, c, 15);
        if (knob("c3", 0) > 0) m.count_mismatches(l, r, knob("c3", 0));
        if (is_odd_) m.count_mismatches(m.add_subset(centres(7, 2, 4), end_of_axis), m.add_subset(inner_t_, end_of_axis), knob("t3", 15));
        return m.finish({&one, 1}, {&one, 1});
    }

private:
    int size_;
    bool is_odd_;
    int inner_;
    Places wings_, inner_x_, inner_t_;
    std::vector<Places> centre_orbits_, rings_, bars_;
    std::array<Generators, 6> g_;
};

} // namespace

std::vector<Phase> phases_of(int size) {
    const Reduction r(size);
    std::vector<Phase> phases;
    if (size > 5) { phases.push_back(r.big1()); phases.push_back(r.big2()); phases.push_back(r.big3()); return phases; }
    phases.push_back(r.first());
    if (knob("merge", 0) && size == 4) phases.push_back(r.merged()); else {
    phases.push_back(r.second());
    phases.push_back(r.third()); }
    phases.push_back(r.fourth());
    phases.push_back(r.fifth());
    return phases;
}

} // namespace cubist::reduction
