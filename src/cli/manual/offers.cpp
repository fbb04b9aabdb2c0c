#include "cli/manual/offers.hpp"

#include "cli/command.hpp"
#include "core/registry.hpp"

namespace bokgi::cli {
namespace {

std::vector<std::string_view> spellings(const Option& option) {
  if (option.short_name.empty()) return {option.name};
  return {option.name, option.short_name};
}

/// Calls `visit` with a command's name, or "*" for all of them, and each option that takes a value.
template <class Visit>
void for_each_valued_option(const Visit& visit) {
  const auto visit_all = [&](std::string_view command, std::span<const Option> options) {
    for (const Option& option : options) {
      if (option.value.empty()) continue;
      for (const std::string_view name : spellings(option)) visit(formatted("{}:{}", command, name), option);
    }
  };
  visit_all("*", kCommonOptions);
  for (const Command* command : all_commands()) visit_all(command->name, command->options);
}

std::vector<Word> choices(std::string_view list) {
  std::vector<Word> words(1);
  for (const char letter : list) {
    if (letter == '|') {
      words.emplace_back();
    } else {
      words.back().text += letter;
    }
  }
  return words;
}

std::vector<Word> option_names(std::span<const Option> own) {
  std::vector<Word> words;
  for (const std::span<const Option> list : {own, std::span<const Option>(kCommonOptions)}) {
    for (const Option& option : list) words.push_back({std::string(option.name), option.help.english});
  }
  return words;
}

void add_per_problem(std::vector<Offer>& offers, const std::string& place, Completes completes) {
  for (const Problem* problem : all_problems()) {
    Offer offer{formatted("{}:{}", place, problem->info().slug)};
    if (completes == Completes::shape) {
      for (const Shape& shape : problem->shapes())
        offer.words.push_back({std::string(shape.name), shape.about.english});
    } else {
      for (const Mistake& mistake : problem->mistakes())
        offer.words.push_back({std::string(mistake.id), mistake.step});
    }
    offers.push_back(std::move(offer));
  }
}

void add(std::vector<Offer>& offers, const std::string& place, Completes completes) {
  Offer offer{place + ":*"};
  switch (completes) {
    case Completes::nothing:
      break;
    case Completes::file:
      offer.kind = Offer::Kind::files;
      break;
    case Completes::directory:
      offer.kind = Offer::Kind::directories;
      break;
    case Completes::shape:
    case Completes::mistake:
      add_per_problem(offers, place, completes);
      break;
    case Completes::problem:
      for (const Problem* problem : all_problems()) {
        offer.words.push_back({std::string(problem->info().slug), problem->info().title.korean});
      }
      break;
    case Completes::command:
      for (const Command* command : all_commands()) {
        offer.words.push_back({std::string(command->name), command->summary.english});
      }
      break;
  }
  offers.push_back(std::move(offer));
}

}  // namespace

std::vector<Offer> all_offers() {
  std::vector<Offer> offers;
  add(offers, ":0", Completes::command);
  offers.push_back({":-:*", Offer::Kind::words, option_names({})});
  for_each_valued_option([&](const std::string& place, const Option& option) {
    add(offers, place, option.completes);
    if (option.has_choices()) offers.back().words = choices(option.value);
  });
  for (const Command* command : all_commands()) {
    offers.push_back(
        {formatted("{}:-:*", command->name), Offer::Kind::words, option_names(command->options)});
    int number = 0;
    for (const Operand& operand : command->operands) {
      const std::string place = operand.count == Operand::Count::many ? "*" : std::to_string(++number);
      add(offers, formatted("{}:{}", command->name, place), operand.completes);
      if (operand.completes == Completes::problem && operand.count == Operand::Count::optional)
        offers.back().kind = Offer::Kind::words_and_files;
    }
  }
  return offers;
}

std::vector<std::string> options_with_values() {
  std::vector<std::string> patterns;
  for_each_valued_option([&](const std::string& place, const Option&) { patterns.push_back(place); });
  return patterns;
}

}  // namespace bokgi::cli
