#include "app/pages/program/program_view.h"

namespace queenscope {

namespace {

QJsonValue keptRunToJson(const KeptRun& kept)
{
    QJsonArray files;
    for (const auto& [name, text] : kept.program.files)
        files.append(QJsonObject{{"name", name}, {"text", text}});
    return QJsonObject{{"language", nameOf(kept.program.language)},
                       {"files", files},
                       {"trace", kept.trace},
                       {"output", kept.output},
                       {"size", kept.size.value_or(0)},
                       {"board", kept.board}};
}

std::optional<KeptRun> keptRunFromJson(const QJsonValue& json)
{
    const auto language = codec::oneOf(allProgramLanguages).read(json["language"]);
    KeptRun kept{{language.value_or(ProgramLanguage::Python), {}},
                 json["trace"].toString(),
                 json["output"].toString(),
                 codec::whole(1, maxSize).read(json["size"]),
                 json["board"].toString()};
    for (const QJsonValue file : json["files"].toArray())
        kept.program.files.push_back({file["name"].toString(), file["text"].toString()});
    const bool fits = std::max(kept.trace.size(), kept.output.size()) <= TracedRun::longestText;
    return language && fits && !kept.trace.isEmpty() && !kept.program.files.empty() ? std::optional(kept)
                                                                                    : std::nullopt;
}

} // namespace

FollowedPointer ProgramView::follow(CodeLanguage language) const
{
    return bug         ? followExample(*bug, language)
           : example   ? followExample(*example, language)
           : recording ? followKept(*recording)
                       : nullptr;
}

Fields fieldsOf(ProgramView& view)
{
    using namespace codec;
    const Codec<KeptRun> kept{Words::tr("a recording, as Queenscope saves it"), keptRunToJson,
                              keptRunFromJson};
    return {{"bug", view.bug, oneOf(allFamousBugs).optional("")},
            {"example", view.example, oneOf(allExamples).optional()},
            {"recording", view.recording, kept.optional()},
            {"find_the_bug", view.hidesMistake,
             truth().where([&bug = view.bug](bool) { return bug.has_value(); })},
            {"ask", view.asking},
            {"panel", view.panel, oneOf(allProgramPanels)}};
}

} // namespace queenscope
