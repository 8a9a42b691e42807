#include "core/notation/strips.h"

#include "core/notation/reading.h"
#include "core/notation/write.h"

#include <utility>

namespace queenscope {
namespace {

constexpr char16_t crownEmojiEnd = 0xdc51;

bool isAmong(char16_t c, std::u16string_view set)
{
    return set.find(c) != std::u16string_view::npos;
}

constexpr bool opens(char16_t c)
{
    c = narrowed(c);
    return c == u'[' || c == u'(' || c == u'{';
}

constexpr bool closes(char16_t c)
{
    c = narrowed(c);
    return c == u']' || c == u')' || c == u'}';
}

constexpr bool isQuote(char16_t c)
{
    return c == u'"' || c == u'\'' || c == u'`' || (c >= u'‘' && c <= u'„');
}

class Cutter {
public:
    Cutter(std::u16string_view text, const std::function<void(const Strip&, std::size_t)>& visit)
        : m_text(text), m_visit(visit)
    {
    }

    void run()
    {
        for (; m_at < m_text.size(); ++m_at) {
            const char16_t c = m_text[m_at];
            if (c == u'\n' || c == u'\r')
                endLine();
            else if (c == u'\\' && m_text.substr(m_at + 1).starts_with(u'n'))
                endWrittenLine();
            else if (c == 0x1b)
                m_at += escapeCodeLength(m_text.substr(m_at)) - 1;
            else if (opens(c))
                open();
            else if (closes(c))
                close();
            else if (isQuote(c))
                quote();
            else
                append(c);
        }
        flush(false);
    }

private:
    void append(char16_t c)
    {
        if (narrowed(c) < 128)
            m_strip += static_cast<char>(narrowed(c));
        else if (c == u'♛' || c == u'♕' || c == crownEmojiEnd)
            m_strip += 'Q';
        else if (c == u'…')
            m_strip += "...";
        else if (isAmong(c, u"│┃║¦"))
            m_strip += '|';
        else if (c >= u'─' && c <= u'╿')
            m_strip += isAmong(c, u"─━═") ? '-' : '+';
        else if (isAmong(c, u"\u00a0\u2009\u202f\u3000"))
            m_strip += ' ';
        else if (c == u'−')
            m_strip += '-';
        else if ((c < 0xd800 || c > 0xdbff) && !isAmong(c, u"\ufeff\ufe0e\ufe0f\u200b"))
            m_strip += static_cast<char>(128 + c % 127);
    }

    void endLine()
    {
        if (m_text.substr(m_at).starts_with(u"\r\n"))
            ++m_at;
        if (m_at < m_listEnd) {
            m_strip += ' ';
            ++m_line;
            return;
        }
        flush(false);
        const bool empty = m_at == m_lineStart ||
                           m_text.substr(m_lineStart, m_at - m_lineStart).find_first_not_of(u" \t\r") ==
                               std::u16string_view::npos;
        // Brackets that prose leaves open do not add up to deep nesting.
        if (empty)
            m_groups.clear();
        m_before = std::max(m_before, empty ? Strip::Break::EmptyLine : Strip::Break::NewLine);
        m_lineStart = m_at + 1;
        m_firstLine = ++m_line;
        m_opened = m_quoted = m_bracketOnLine = false;
    }

    /// A `\n` that was written out ends a row, though not a line of the file. Two in a row part boards.
    void endWrittenLine()
    {
        const bool empty = m_at == m_lineStart;
        flush(false);
        m_before = std::max(m_before, empty ? Strip::Break::EmptyLine : Strip::Break::NewLine);
        m_lineStart = ++m_at + 1;
        m_bracketOnLine = false;
    }

    /// The place of the next bracket, if it closes and comes soon.
    [[nodiscard]] std::optional<std::size_t> closerAhead() const
    {
        constexpr std::size_t reach = 8192;
        for (std::size_t i = m_at + 1; i < std::min(m_text.size(), m_at + reach) && !opens(m_text[i]); ++i) {
            if (closes(m_text[i]))
                return i;
        }
        return std::nullopt;
    }

    void open()
    {
        if (m_groups.size() == maxNesting)
            throw InputError(Fault::NestedTooDeep, m_line);
        if (m_text.substr(m_at).starts_with(u"[]") &&
            m_strip.find_first_not_of(" \t,") == std::string::npos) {
            m_strip.clear();
            m_visit({{},
                     m_line,
                     m_line,
                     std::exchange(m_before, Strip::Break::None),
                     true,
                     m_groups.empty() ? 0 : m_groups.back()},
                    ++m_at);
            return;
        }
        if (const auto closer = closerAhead()) {
            const std::u16string_view content = m_text.substr(m_at + 1, *closer - m_at - 1);
            if (takeAsCell(content)) {
                m_at = *closer;
                return;
            }
            // A list that a pretty-printer has spread over lines, with commas or not more than one break.
            const bool plain =
                content.find_first_not_of(u"0123456789-., \t\r\n\"nultrefas") == std::u16string_view::npos;
            if (plain && content.find(u"..") == std::u16string_view::npos &&
                (isAmong(u',', content) || std::ranges::count(content, u'\n') < 2))
                m_listEnd = *closer;
        }
        m_bracketOnLine = true;
        flush(false);
        m_groups.push_back(++m_groupCount);
        m_opened = true;
    }

    /// `[ ][Q]` is a row of cells, and `int64(3)` one number.
    bool takeAsCell(std::u16string_view content)
    {
        const bool number =
            content.size() == 2 && content.find_first_not_of(u"0123456789") == std::u16string_view::npos;
        if ((content.size() != 1 && !number) || content.front() < u' ')
            return false;
        for (const std::string_view wrapper : {"np.int64", "np.int32"}) {
            if (m_strip.ends_with(wrapper))
                m_strip.resize(m_strip.size() - wrapper.size());
        }
        m_strip += m_strip.empty() ? "" : " ";
        for (const char16_t c : content)
            append(c == u' ' ? u'.' : c);
        // A number in brackets, at the start of a line and before a space, is that line's label.
        const bool label = m_at == m_lineStart &&
                           m_text.substr(m_at + content.size() + 2).starts_with(u' ') &&
                           !m_text.substr(m_at + content.size() + 3).starts_with(m_text[m_at]);
        m_strip += label ? ':' : ' ';
        return true;
    }

    void close()
    {
        m_bracketOnLine = true;
        if (!m_opened)
            flush(false);
        if (!m_groups.empty())
            m_groups.pop_back();
        if (m_opened)
            flush(true);
    }

    /// Quotes around one word or cell mean nothing. Others set their content apart.
    void quote()
    {
        if (!m_quoted) {
            std::size_t end = m_at + 1;
            while (end < m_text.size() && !isQuote(m_text[end]) && !opens(m_text[end]) &&
                   !closes(m_text[end]) && (m_text[end] > u' ' || (m_text[end] == u' ' && end == m_at + 1)) &&
                   m_text[end] != u',' && !m_text.substr(end).starts_with(u"\\n"))
                ++end;
            if (end < m_text.size() && isQuote(m_text[end])) {
                for (++m_at; m_at < end; ++m_at)
                    append(m_text[m_at]);
                return;
            }
        }
        m_bracketOnLine = true;
        flush(m_quoted);
        m_quoted = !m_quoted;
    }

    void flush(bool enclosed)
    {
        const bool filler =
            m_strip.find_first_not_of(m_bracketOnLine && !enclosed ? " \t," : " \t") == std::string::npos;
        if (!filler) {
            const Strip strip{m_strip,  m_firstLine, m_line,
                              m_before, enclosed,    m_groups.empty() ? 0 : m_groups.back()};
            m_visit(strip, m_at);
            m_before = Strip::Break::None;
        }
        m_strip.clear();
        m_firstLine = m_line;
        m_opened = false;
    }

    std::u16string_view m_text;
    const std::function<void(const Strip&, std::size_t)>& m_visit;
    std::size_t m_at = 0;
    std::size_t m_lineStart = 0;
    std::size_t m_listEnd = 0;
    int m_line = 1;
    int m_firstLine = 1;
    std::string m_strip;
    Strip::Break m_before = Strip::Break::EmptyLine;
    std::vector<int> m_groups;
    int m_groupCount = 0;
    bool m_opened = false; // the strip began at an opening bracket
    bool m_quoted = false;
    bool m_bracketOnLine = false;
};

} // namespace

void forEachStrip(std::u16string_view text, const std::function<void(const Strip&, std::size_t)>& visit)
{
    Cutter(text, visit).run();
}

} // namespace queenscope
