#include "app/base/wording/language.h"

#include "app/base/wording/words.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <cmath>

namespace queenscope {
namespace {

/// A value of at least 10, as two digits and the power of ten of the first.
struct Scientific {
    int digits = 0;
    int exponent = 0;

    explicit Scientific(double value) : exponent(static_cast<int>(std::log10(value)))
    {
        digits = static_cast<int>(std::lround(value / std::pow(10, exponent - 1)));
        if (digits >= 100) {
            digits /= 10;
            ++exponent;
        }
    }
    [[nodiscard]] QString mantissa() const { return QLocale().toString(digits / 10.0, 'f', 1); }
};

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*note*/, int n) const override
    {
        static const QRegularExpression forms(R"(\((?:(s)|([^(|)]*)\|([^(|)]*))\))");
        return n < 0 ? QString() : QString::fromUtf8(source).replace(forms, n == 1 ? R"(\2)" : R"(\1\3)");
    }
};

/// Of names such as `es-MX`.
QString firstOffered(const QStringList& languages)
{
    for (const QString& language : languages) {
        if (QString code = language.section('-', 0, 0); languageCodes().contains(code))
            return code;
    }
    return "en";
}

/// Spain's locale leaves 2057 ungrouped, and Qt 6.4 then writes 1542.817 too. Colombia's has the same
/// marks, and groups every number as the lessons do.
QLocale localeOf(const QString& code)
{
    return QLocale(code == "es" ? "es_CO" : code);
}

} // namespace

QString grouped(Count count)
{
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString groupedInFull(const Natural& number)
{
    QString digits = QString::fromUtf8(number.toText());
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, QLocale().groupSeparator());
    return digits;
}

QString powerOfTen(int exponent)
{
    QString text = "10";
    for (const QChar digit : QString::number(exponent))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return text;
}

QString compact(Count count)
{
    if (count < 1000)
        return QString::number(count);
    const Scientific number(static_cast<double>(count));
    if (number.exponent >= 15)
        return number.mantissa() + 'e' + QString::number(number.exponent);
    const int place = number.exponent % 3;
    return (place == 0 ? number.mantissa() : QString::number(number.digits * (place == 1 ? 1 : 10))) +
           QStringView(u"kMBT").at(number.exponent / 3 - 1);
}

QString roughly(double value)
{
    if (value < 100)
        return QString::number(std::lround(value));
    const Scientific number(value);
    if (number.exponent < 7)
        return grouped(static_cast<Count>(std::llround(number.digits * std::pow(10, number.exponent - 1))));
    return number.mantissa() + " × " + powerOfTen(number.exponent);
}

QString roughDuration(double seconds)
{
    const auto in = [&](double unit, const QString& text) {
        return text.arg(roughly(std::max(1.0, seconds / unit)));
    };
    constexpr double hour = 3600;
    constexpr double day = 24 * hour;
    if (seconds < 100 * 60)
        return seconds < 100 ? in(1, Words::tr("%1 s")) : in(60, Words::tr("%1 min"));
    if (seconds < 2 * day)
        return in(hour, Words::tr("%1 hours"));
    return seconds < 730 * day ? in(day, Words::tr("%1 days")) : in(365 * day, Words::tr("%1 years"));
}

QString withSign(int number)
{
    return QString::number(number).replace('-', u'−');
}

std::string asTypedInEnglish(const QString& number)
{
    return number.trimmed().replace(QLocale().groupSeparator(), ",").toStdString();
}

QStringList languageCodes()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList())
        codes << file.baseName();
    return codes;
}

QString nameOfLanguage(const QString& code)
{
    // Qt's own names are those of a region's variety, such as "American English".
    constexpr const char* name = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    return translator.load(":/translations/" + code) ? translator.translate("Language", name) : name;
}

QString languageCode()
{
    return QLocale::languageToCode(QLocale().language());
}

void speak(const QString& code)
{
    QLocale::setDefault(localeOf(firstOffered(QStringList(code) + QLocale::system().uiLanguages())));
    auto* application = QCoreApplication::instance();
    if (application == nullptr)
        return;
    qDeleteAll(application->findChildren<QTranslator*>());
    // The last is asked first, so a sentence that a translation lacks is said in English.
    QCoreApplication::installTranslator(new EnglishPlurals(application));
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + languageCode(),
          ":/translations/" + languageCode()}) {
        if (auto* translator = new QTranslator(application); languageCode() != "en" && translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace queenscope
