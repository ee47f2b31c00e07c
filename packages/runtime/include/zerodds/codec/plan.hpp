// Splits a struct's members, at compile time, into runs with a static layout.
#ifndef ZERODDS_CODEC_PLAN_HPP
#define ZERODDS_CODEC_PLAN_HPP

#include <zerodds/codec/fields.hpp>
#include <zerodds/codec/steps.hpp>

namespace zerodds::codec {

struct MemberFacts {
  Shape shape;
  bool plain;
  size_t offset;  // in memory
};

struct Step {
  size_t align = 1, claim = 0;  // of the run that this member opens
  size_t pad = 0;               // before this member, inside a run
  size_t copy = 0;              // of the block that this member opens, which is the same in memory and on the wire
  bool copied = false;          // as part of an earlier member's block
};

template <size_t Count> struct Plan {
  Step steps[Count + 1];
  Shape shape;
};

// `header` bytes come first. `members` has one entry more than the struct, since no array can be empty.
template <size_t Size> constexpr Plan<Size - 1> make_plan(const MemberFacts (&members)[Size], size_t header) {
  Plan<Size - 1> plan{};
  // The first run is the struct's own head, which its caller claims.
  Step head{header ? 4 : Size > 1 ? members[0].shape.align : 1, header};
  Step* run = &head;
  bool open = true;
  for (size_t i = 0, block = 0; i != Size - 1; ++i) {
    const Shape shape = members[i].shape;
    Step& step = plan.steps[i];
    if (!open || shape.align > run->align) {
      run = &step;
      run->align = shape.align;
    }
    step.pad = aligned(run->claim, shape.align) - run->claim;
    run->claim += step.pad + shape.head;
    open = shape.fixed;

    if (!members[i].plain) continue;
    step.copied = i > 0 && members[i - 1].plain && run != &step && step.pad == 0 &&
                  members[i].offset == members[block].offset + plan.steps[block].copy;
    if (!step.copied) block = i;
    plan.steps[block].copy += shape.head;
  }
  plan.shape = {head.align, head.claim, open && run == &head};
  return plan;
}

// A struct, for a Fast stream.
template <int Version, class Around, class Members, class Numbers = typename Members::Numbers> struct FastStruct;

template <int Version, class Around, class... M, size_t... I>
struct FastStruct<Version, Around, List<M...>, std::index_sequence<I...>> {
  static constexpr Extensibility Kind = Around::kind;
  static constexpr MemberFacts facts[] = {{Framed<M, Kind>::template shape<Version>,
                                           Framed<M, Kind>::template plain<Version, typename M::Type>, M::offset}...,
                                          {}};
  static constexpr auto plan = make_plan(facts, Version == 2 && Kind != Extensibility::Final ? 4 : 0);
  static constexpr Shape shape{plan.shape.align, plan.shape.head,
                               plan.shape.fixed && !(Version == 1 && Kind == Extensibility::Mutable)};

  template <class Item, size_t N, size_t Copy>
  using StepOf = Planned<If<Copy != 0, NoCode, Framed<Item, Kind>>, If<Copy != 0, uint8_t, typename Item::Type>,
                         Item::offset, plan.steps[N].align, plan.steps[N].claim, plan.steps[N].pad, Copy>;

  template <bool Counting, class = void> struct Code {
    using Type = Steps<Around, If<plan.steps[I].copied, Copied, StepOf<M, I, plan.steps[I].copy>>...>;
  };
  // Counting only steps over a member of a fixed size.
  template <class Void> struct Code<true, Void> {
    using Type = Steps<Around, StepOf<M, I, facts[I].shape.fixed ? facts[I].shape.head : 0>...>;
  };
};

}  // namespace zerodds::codec

#endif
