#pragma once

#include "core/base/natural.h"

#include <QString>

namespace queenscope {

// What differs between languages apart from the words: plurals, and numbers as the default locale writes
// them.

/// `19,178,647,471`
QString grouped(Count count);
QString groupedInFull(const Natural& number);
/// `10²⁰`
QString powerOfTen(int exponent);
/// `512`, `2.1k`, `19B`, `1.4e17`: never more than six characters.
QString compact(Count count);
/// Two significant digits: `18,000` or `3.1 × 10²⁰`.
QString roughly(double value);
/// `40 s`, `3 hours`, `2.1 × 10⁹ years`
QString roughDuration(double seconds);
/// With a true minus sign.
QString withSign(int number);

/// A typed number, with its digits grouped as `wholeNumber` reads them.
std::string asTypedInEnglish(const QString& number);

/// The codes of the languages that the program has: `en`, and one for each file in resources/translations.
QStringList languageCodes();
/// In that language.
QString nameOfLanguage(const QString& code);
/// Of the one that is spoken now.
QString languageCode();
/// Sets the words, the plurals and the numbers of all threads, so no job may be running. A code that the
/// program lacks stands for the first of the system's languages that it has. Without an application object,
/// it sets only the numbers.
void speak(const QString& code);
/// English needs no translation file: a sentence with `%n` holds both forms, as in `queen(s)` or
/// `famil(y|ies)`.
inline void speakEnglish()
{
    speak("en");
}

/// `tr` takes only an int. This is one that has the same plural form as `count`, in every language.
constexpr int pluralOf(Count count)
{
    constexpr Count million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace queenscope
