// Dealing puzzles, and taking the census of a deck.

#include "module.hpp"

namespace make24::python {
namespace {

// As Deck::parse() reads it.
std::string deck_text(const Argument& deck) {
  if (PyRange_Check(deck.object().ptr()) || !deck.is_collection()) return deck.range_text();
  std::string list;
  for (const nb::handle cards : deck.object()) list += Argument(cards, "deck").range_text() + ",";
  if (list.empty()) deck.refuse("a deck with cards");
  list.pop_back();
  return list;
}

// The library takes 0 for the deck's own.
int count_or_zero(const Argument& count) { return count.is_given() ? count.whole(1) : 0; }

nb::object take_census(const nb::dict& keywords) {
  const int cards = count_or_zero(take(keywords, "cards"));
  const int copies = count_or_zero(take(keywords, "copies"));
  const Deck deck = Deck::parse(deck_text(take(keywords, "deck")), cards, copies);
  const Range range = take(keywords, "target").range();
  const Shard shard = Shard::parse(take(keywords, "shard").text("a shard such as (0, 8) or '0/8'"));
  std::vector<CensusRow> rows;
  std::function<void(const CensusRow&)> each_hand;
  if (take(keywords, "rows").flag()) each_hand = [&](const CensusRow& row) { rows.push_back(row); };
  const Options options(keywords);
  const Census totals = run(options, [&](const Budget& budget) {
    return census(deck, range, options.rules, budget, each_hand, shard);
  });

  Writer out(options.rules);
  out.open_record("Census");
  write_fields(out, totals, range);
  out.key("rows");
  out.open_list();
  for (const CensusRow& row : rows) write_record(out, "CensusRow", row, range);
  out.close_list();
  out.close_record();
  return out.take_last();
}

// Takes the keywords of deal() that choose the puzzles, and leaves those of make24.Options.
DealOptions take_choices(const nb::dict& keywords) {
  const auto if_given = [&](const char* name, const auto& use) {
    if (const Argument value = take(keywords, name); value.is_given()) use(value);
  };
  GameChanges changes{.copies = count_or_zero(take(keywords, "copies"))};
  if_given("deck", [&](auto& deck) { changes.deck = deck_text(deck); });
  if_given("cards", [&](auto& cards) { changes.cards = cards.range(); });
  if_given("target", [&](auto& target) { changes.targets = target.range(); });
  const Argument game = take(keywords, "game");
  if (!game.is_given() && keywords.contains("rules")) {
    require_game(Argument(keywords["rules"], "rules").text("a name of rules"), changes);
  }
  DealOptions wanted =
      DealOptions::game(game.is_given() ? game.text("the name of a game") : "classic", changes);
  wanted.seed = take(keywords, "seed").whole<std::uint64_t>(0);
  if_given("unique", [&](auto& unique) { wanted.unique = unique.flag(); });
  if_given("unsolvable", [&](auto& share) { wanted.unsolvable = share.real(); });
  if_given("level", [&](auto& level) { wanted.level = parse_level(level.text("a level's name")); });
  if_given("percentile", [&](auto& ranks) { wanted.percentile = ranks.range(); });
  if_given("needs", [&](auto& needs) { wanted.needs = needs.text("operators such as '*/'"); });
  if_given("needs_fractions", [&](auto& needs) { wanted.needs_fractions = needs.flag(); });
  if_given("large", [&](auto& large) { wanted.large = large.whole(0); });
  if_given("exclude_by", [&](auto& by) { wanted.exclude_by = parse_exclude_by(by.text()); });
  return wanted;
}

// A dealer, with the options that its calls need.
struct Series {
  Options options;
  Dealer dealer;
};

// `excluded` gives pairs of numbers and a target, which is `no_target` if they name none.
Series make_series(const nb::dict& keywords, const nb::iterable& excluded, nb::handle no_target) {
  const auto start = take(keywords, "start").whole<std::int64_t>(0);
  const auto count = take(keywords, "count").whole<std::int64_t>(0);
  DealOptions wanted = take_choices(keywords);
  const Options options(keywords, wanted.rules);
  wanted.rules = options.rules;
  const Number absent = Argument(no_target, "exclude").number();
  for (const nb::handle pair : excluded) {
    const Puzzle held = options.puzzle(pair[0], pair[1]);
    wanted.exclude.push_back(held.target == absent ? puzzle_to_exclude(held.numbers, wanted)
                                                   : held);
  }
  return run(options, [&](const Budget& budget) {
    Series series{options, Dealer(std::move(wanted))};
    series.dealer.require(start, count, budget);
    return series;
  });
}

nb::list deal_puzzles(const Series& series, std::int64_t start, std::int64_t count, bool rising) {
  Writer out(series.options.rules);
  const auto make = [&](const Deal& dealt) { return out.make_record("Deal", dealt); };
  if (!rising) {
    const auto work = [&](std::size_t index, const Budget& budget) {
      return series.dealer.deal(start + static_cast<std::int64_t>(index), budget);
    };
    return run_many(
        series.options, count, [](std::size_t, std::size_t) {}, work, make);
  }
  const auto sort = [&](const Budget& budget) {
    return series.dealer.rising(start, count, budget);
  };
  nb::list deals;
  for (const Deal& dealt : run(series.options, sort)) deals.append(make(dealt));
  return deals;
}

// The keywords that turn the classic rules into those of the series.
nb::dict rule_options(const Series& series) {
  const Rules& rules = series.options.rules;
  nb::dict options;
  if (rules.ops != Ops()) options["ops"] = rules.ops.to_string();
  if (rules.max_value) options["max_value"] = *rules.max_value;
  for (const RuleSwitch& rule : rule_switches()) {
    if (rules.*rule.member != Rules().*rule.member)
      options[decoded(rule.name)] = rules.*rule.member;
  }
  return options;
}

}  // namespace

void bind_dealing(nb::module_& module) {
  nb::class_<Series>(module, "Series")
      .def(nb::new_(&make_series))
      .def("rule_options", rule_options)
      .def("deal", deal_puzzles);
  module.def("census", take_census);
}

}  // namespace make24::python
