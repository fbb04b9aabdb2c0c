#include "cli/manual/completions.hpp"

#include "cli/manual/offers.hpp"
#include "core/text.hpp"

namespace bokgi::cli {
namespace {

// bash and zsh read a command line with the same code. {0}: the words before the cursor; {1}: the word at it.
constexpr std::string_view kBourneScan = R"sh(  local command='' problem='' option='' word place=0
  for word in {0}; do
    if [[ -n $option ]]; then
      [[ $word == = ]] || option=''
    elif [[ $word == -?* ]]; then
      case $command:$word in {2}) option=$word ;; esac
    else
      case $place in 0) command=$word ;; 1) problem=$word ;; esac
      place=$((place + 1))
    fi
  done
  [[ {1} == -* ]] && place=-
  case $command:${{option:-$place}}:$problem in
)sh";

constexpr std::string_view kFishScan = R"fish(function __bokgi_offers
  set -l command ''
  set -l problem ''
  set -l option ''
  set -l place 0
  set -l current (commandline -ct)
  for word in (commandline -opc)[2..]
    if test -n "$option"
      set option ''
    else if string match -qr -- '^-.' $word
      switch $command:$word
        case {0}
          set option $word
      end
    else
      test $place = 0; and set command $word
      test $place = 1; and set problem $word
      set place (math $place + 1)
    end
  end
  string match -q -- '-*' "$current"; and set place -
  test -n "$option"; and set place $option
  switch $command:$place:$problem
)fish";

/// In single quotes, in a way that all three shells read alike.
std::string quoted_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' || letter == '\\' ? formatted("'\\{}'", letter) : std::string(1, letter);
  }
  return word + "'";
}

/// Each word quoted, after a blank. With a separator, its description follows it.
std::string word_list(const Offer& offer, std::string_view separator) {
  std::string list;
  for (const Word& word : offer.words) {
    const bool described = !separator.empty() && !word.about.empty();
    list += " " + quoted_word(described ? formatted("{}{}{}", word.text, separator, word.about) : word.text);
  }
  return list;
}

struct Actions {
  std::string_view files;
  std::string_view directories;
  std::string_view words;  ///< {} is the word list.
  std::string_view before_description;

  std::string of(const Offer& offer) const {
    if (offer.kind == Offer::Kind::files) return std::string(files);
    if (offer.kind == Offer::Kind::directories) return std::string(directories);
    const std::string listed =
        offer.words.empty() ? "true" : formatted(words, word_list(offer, before_description));
    return offer.kind == Offer::Kind::words ? listed : formatted("{}; {}", listed, files);
  }
};

std::string bourne_body(std::string_view earlier_words, std::string_view current_word,
                        const Actions& actions) {
  std::string valued;
  for (const std::string& pattern : options_with_values()) valued += (valued.empty() ? "" : "|") + pattern;
  std::string body = formatted(kBourneScan, earlier_words, current_word, valued);
  for (const Offer& offer : all_offers())
    body += formatted("    {}) {} ;;\n", offer.pattern, actions.of(offer));
  return body + "  esac\n";
}

}  // namespace

std::string bash_completion() {
  constexpr Actions kActions{
      .files = "compopt -o default",
      .directories = "compopt -o dirnames",
      .words = R"(for word in{}; do [[ $word != "$2"* ]] || COMPREPLY+=("$word"); done)"};
  return "_bokgi() {\n  COMPREPLY=()\n" +
         bourne_body(R"("${COMP_WORDS[@]:1:COMP_CWORD-1}")", "$2", kActions) +
         "}\ncomplete -F _bokgi bokgi\n";
}

std::string zsh_completion() {
  constexpr Actions kActions{.files = "_files",
                             .directories = "_files -/",
                             .words = "offers=({} ); _describe value offers",
                             .before_description = ":"};
  return "#compdef bokgi\n  local -a offers\n" +
         bourne_body(R"("${(@)words[2,CURRENT-1]}")", "$PREFIX", kActions);
}

std::string fish_completion() {
  constexpr Actions kActions{.files = R"(__fish_complete_path "$current")",
                             .directories = R"(__fish_complete_directories "$current")",
                             .words = R"(printf '%s\n'{})",
                             .before_description = "\t"};
  std::string valued;
  for (const std::string& pattern : options_with_values()) valued += quoted_word(pattern) + " ";
  std::string script = formatted(kFishScan, valued);
  for (const Offer& offer : all_offers()) {
    script += formatted("    case {}\n      {}\n", quoted_word(offer.pattern), kActions.of(offer));
  }
  return script + "  end\nend\ncomplete -c bokgi -f -a '(__bokgi_offers)'\n";
}

}  // namespace bokgi::cli
