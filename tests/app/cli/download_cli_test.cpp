#include "app/base/wording/faults.h"
#include "app/pages/marking/results/csv_text.h"
#include "tests/support/downloads.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace queenscope::test {
namespace {

/// Each student's name, id and mark.
QStringList marksAt(const QString& path)
{
    const Outcome outcome = runProgram(CLI_PROGRAM, {"check", "--csv", "--expect", "all", path});
    const CsvText table(outcome.out.toUtf8());
    QStringList rows;
    for (int row = 1; row < table.rows(); ++row)
        rows << QStringList{table.at(row, 0).remove(path + '/'), table.at(row, 13), table.at(row, 14)}.join(
            '|');
    return rows;
}

/// It must be the same from the ZIP as from the folder unpacked from it.
QStringList marksOf(const PackedFiles& files)
{
    const Scratch scratch;
    for (const auto& [name, contents] : files)
        scratch.write("work/" + name, contents);
    const QStringList packed = marksAt(scratch.write("work.zip", zipOf(files)));
    return packed == marksAt(scratch.path("work")) ? packed : QStringList("they differ") + packed;
}

/// The sheet as it is printed, and then what is said of it.
std::pair<QByteArray, QString> filledIn(const QByteArray& sheet,
                                        const PackedFiles& files = smallMoodleClass(),
                                        const QStringList& options = {})
{
    const Scratch scratch;
    const Outcome outcome = runProgram(CLI_PROGRAM,
                                       QStringList{"check", scratch.write("work.zip", zipOf(files)),
                                                   "--sheet", scratch.write("sheet.csv", sheet)} +
                                           options,
                                       scratch.path("out"));
    return {contentsOf(scratch.path("out")), outcome.error};
}

} // namespace

class DownloadCliTest : public QObject {
    Q_OBJECT

private slots:
    static void moodlesLayoutsAreAllRead()
    {
        for (const QString joint : {"/", "_/", "_"}) {
            QCOMPARE(marksOf({{"Ana Ruiz_7_assignsubmission_file" + joint + "out_1.txt", allFour},
                              {"Ana Ruiz_7_assignsubmission_file" + joint + "README.md", "1 2 3 4 5 6"},
                              {"Ana Ruiz_7_assignsubmission_onlinetext" + joint + "onlinetext.html",
                               "<!DOCTYPE html><p>See the file.</p>"},
                              {"Ana Ruiz_8_assignsubmission_file" + joint + "out.txt", halfOfFour},
                              {"Bo\u0301_9_assignsubmission_file" + joint + "hw.zip",
                               zipOf({{"hw/out.txt", allFour}, {"__MACOSX/hw/._out.txt", "1 2 3 4 5 6"}})},
                              {"Participant_10_assignsubmission_file" + joint + "README.txt", "Sorry."},
                              {"grades.csv", "Identifier,Grade\n"}}),
                     (QStringList{"Ana Ruiz|7|100", "Ana Ruiz|8|50", "Bó|9|100", "Participant|10|"}));
        }
    }

    static void canvasHasLateAndAnonymousWork()
    {
        QCOMPARE(marksOf({{"LATE_anon_aB3dE_903_out.txt", halfOfFour},
                          {"libo_LATE_12_902_out_7_1.txt", allFour},
                          {"libo_LATE_12_904_Makefile", "all:"},
                          {"ruizana_11_text.html", "<html><h1>Queens 1 2 3 4 5 6: Ana</h1><div><p>" +
                                                       QByteArray(allFour).replace("\n", "<br>\n") +
                                                       "</p></div></html>"}}),
                 (QStringList{"anon_aB3dE|anon_aB3dE|50", "libo|12|100", "ruizana|11|100"}));
    }

    static void filesWithDatesAreNotTakenForCanvas()
    {
        QCOMPARE(marksOf({{"ana_2026_12_31.txt", allFour}, {"bo_2026_12_30.txt", halfOfFour}}),
                 (QStringList{"ana_2026_12_31.txt||100", "bo_2026_12_30.txt||50"}));
    }

    static void gradescopeGivesAGroupsMarkToEach()
    {
        const QByteArray index = "---\nsubmission_1:\n  :submitters:\n  - :name: 'Ana O''Ruiz'\n    :sid: "
                                 "'011'\n  - :name: \"B\\xF3 Li\"\n    :sid: \n"
                                 "  :history:\n  - :name: Nobody\n    :sid: '5'\nsubmission_2:\n  "
                                 ":submitters:\n  - :name: Cy\n    :sid: '13'\n";
        QCOMPARE(marksOf({{"export/submission_1/out.txt", allFour},
                          {"export/submission_2/out.txt", halfOfFour},
                          {"export/submission_metadata.yml", index}}),
                 (QStringList{"Ana O'Ruiz|011|100", "Bó Li||100", "Cy|13|50"}));
    }

    static void theMarkFollowsTheRuleOrIsLeftToAPerson()
    {
        QCOMPARE(marksOf({{"a", allFour + "1 2 3 4 5 6\n"},
                          {"b", allFour + allFour.left(24)},
                          {"c/first.txt", halfOfFour},
                          {"c/second.txt", allFour + "1 2 3 4 5 6\n"},
                          {"d", allFour + "Total: 5\n"},
                          {"e/shot.png", "x"},
                          {"e/words.txt", "Hello.\nIt found 2 4 6 1 3 5\nSee the picture.\n"},
                          {"f/hw.zip", "PK"},
                          {"f/out.txt", halfOfFour},
                          {"g", "{\\rtf1 2 4 6 1 3 5}"},
                          {"h/1.txt", allFour.left(24)},
                          {"h/2.txt", halfOfFour},
                          {"i", ""}}),
                 (QStringList{"a||80", "b||66", "c||", "d||", "e||", "f||", "g||", "h||", "i||"}));
    }

    static void aWebPageIsReadAsItLooks()
    {
        const Scratch scratch;
        for (const QByteArray page :
             {"<table><tr><td><p>.</p></td><td>Q</td><td>.</td><td>.</td></"
              "tr>\n<tr><td>.<td>.<td>.<td>Q<tr><td>Q<td>.<td>.<td>.<tr><td>.<td>.<td>Q<td>.</table>",
              "<html><style>p { margin: 1 2 3 4 }</style><p>2&nbsp;4\n1&#32;3</p><!-- 1 2 3 4 -->",
              "<pre>.Q..\n...Q\nQ...\n..Q.</pre>"}) {
            const Outcome outcome = runProgram(CLI_PROGRAM, {"check", scratch.write("a.html", page)});
            QVERIFY2(outcome.code == 0 && outcome.out.contains("1 board of N = 4"),
                     qPrintable(outcome.out + outcome.error));
        }
    }

    static void aSpoiltEntryCostsOnlyItsRow()
    {
        const QString path = SOURCE_DIR "/tests/data/downloads/spoilt.zip";
        QCOMPARE(marksAt(path),
                 (QStringList{"ana||100", "bo||", "cy||", "di||", "ed||100", "flo||100", "gus||"}));
        const QString said = runProgram(CLI_PROGRAM, {"check", path}).error;
        for (const char* cause : {"is damaged", "is a link", "is encrypted", "larger than 64 MB"})
            QVERIFY2(said.contains(cause), cause);
    }

    static void aZipPastALimitIsRefused()
    {
        const Scratch scratch;
        QByteArray nested = zipOf({{"out.txt", allFour}});
        for (int depth = 0; depth < 3; ++depth)
            nested = zipOf({{"hw.zip", nested}});
        QVERIFY(runProgram(CLI_PROGRAM, {"check", scratch.write("deep.zip", nested)})
                    .error.contains("it lies in 3 other ZIPs"));
        QVERIFY(runProgram(CLI_PROGRAM, {"check", scratch.write("cut.zip", nested.chopped(30))})
                    .error.contains("has been cut short"));
        QVERIFY_THROWS_EXCEPTION(InputError, entriesOfZip(zipOf(smallMoodleClass()), 3));
    }

    static void aLinkInAFolderIsNotFollowed()
    {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        scratch.write("class/ana.txt", allFour);
        QVERIFY(QFile::link(scratch.write("secret", allFour), scratch.path("class/bo.txt")));
        QCOMPARE(marksAt(scratch.path("class")), (QStringList{"ana.txt||100", "bo.txt||"}));
#endif
    }

    static void moodlesSheetIsFilledInHoweverItWasSaved()
    {
        const auto [clean, said] =
            filledIn("Identifier,\"Full name\",Grade,\"Maximum Grade\",Notes\n\"Participant 11\",\"Ana "
                     "Ruiz\",,20.00,\"a,\n\"\"b\"\"\"\n"
                     "\"Participant 12\",\"Bó Li\",3.00,20.00,\n\"Participant 13\",\"Cy "
                     "Oh\",7.00,20.00,\n\"Participant 15\",\"Ed Fox\",,20.00,\n");
        QCOMPARE(clean, "Identifier,\"Full name\",Grade,\"Maximum Grade\",Notes\n\"Participant 11\",\"Ana "
                        "Ruiz\",20.00,20.00,\"a,\n\"\"b\"\"\"\n"
                        "\"Participant 12\",\"Bó Li\",10.00,20.00,\n\"Participant 13\",\"Cy "
                        "Oh\",7.00,20.00,\n\"Participant 15\",\"Ed Fox\",,20.00,\n");
        for (const char* words : {"must look: Cy Oh (13)", "not in the download: Ed Fox (15)",
                                  "not in the sheet: Di Wu (14)", "replaced: Bó Li (12)"})
            QVERIFY2(said.contains(words), qPrintable(said));

        QCOMPARE(
            filledIn("Week 3\n\nMaximum grade,Identifier,Name,Grade\n10,Participant 12,Bó\u00A0Li,\n").first,
            "Week 3\n\nMaximum grade,Identifier,Name,Grade\n10,Participant 12,Bó\u00A0Li,5.00\n");
        // By a Spanish spreadsheet, in its own code page.
        QCOMPARE(filledIn("sep=;\r\nIdentificador;Nombre;Corrector;Calificaci\xF3n;"
                          "M\xE1xima\r\nParticipante12;B\xF3 Li;;;15\r\n;;;;\r\n")
                     .first,
                 "sep=;\r\nIdentificador;Nombre;Corrector;Calificaci\xF3n;M\xE1xima\r\nParticipante12;B\xF3 "
                 "Li;;7,50;15\r\n;;;;\r\n");
        QCOMPARE(filledIn("Id,Nom,Note,Max\rParticipant 12,Bó Li,,\"15,00\"").first,
                 "Id,Nom,Note,Max\rParticipant 12,Bó Li,\"7,50\",\"15,00\"");
        QCOMPARE(filledIn(QStringEncoder(QStringEncoder::Utf16LE)(
                              u"\uFEFFId.\tName\tGrade\tMax\nParticipant 12\tBó Li\t\t10\n"))
                     .first,
                 "\uFEFFId.\tName\tGrade\tMax\nParticipant 12\tBó Li\t5.00\t10\n");
    }

    static void aGroupsNumberIsNoStudents()
    {
        const auto [sheet, said] = filledIn("Identifier,Name,Grade,Max\nParticipant 3,Ana Ruiz,,10\n",
                                            {{inMoodle("Group B", 3, "out.txt"), allFour}});
        QVERIFY(sheet.isEmpty() && said.contains("none of the students"));
    }

    static void canvassSheetNeedsItsColumnNamed()
    {
        const PackedFiles files{{"libo_12_902_out.txt", halfOfFour},
                                {"ohcy_13_903_out.txt", allFour},
                                {"ruizana_11_901_out.txt", allFour}};
        const QByteArray start = "Student,ID,Section,Maze (76),Queens (77)\n,,,,Manual Posting\n    Points "
                                 "Possible,,,5.00,\"1,000.00\"\n";
        const QByteArray sheet = start + "\"Li, Bo\",12,A,1.00\n\"Oh, Cy\",13,A,,EX\n\"Ruiz, Ana\",11,A,,\n";
        QVERIFY(filledIn(sheet, files).second.contains("Maze (76); Queens (77)"));
        QCOMPARE(filledIn(sheet, files, {"--column", "queens"}).first,
                 start + "\"Li, Bo\",12,A,1.00,500.00\n\"Oh, Cy\",13,A,,EX\n\"Ruiz, Ana\",11,A,,1000.00\n");
    }

    static void anExercisesResultIsMarkedUnderItsTypedName()
    {
        const QByteArray result = contentsOf(SOURCE_DIR "/tests/data/exercise-result-v1.txt");
        QCOMPARE(marksOf({{"a.txt", "name: =Ana Ruiz\r\n" + result}, {"b.txt", result}}),
                 (QStringList{"'=Ana Ruiz||0", "b.txt||0"}));
    }

    static void moodleTakesTheFeedbackBack()
    {
        const Scratch scratch;
        runProgram(CLI_PROGRAM, {"check", scratch.write("work.zip", zipOf(smallMoodleClass())), "--feedback",
                                 scratch.path("back.zip")});
        const std::vector<ZipEntry> pages = entriesOfZip(contentsOf(scratch.path("back.zip")), 4);
        QCOMPARE(pages.at(1).name, "Bó Li_12_assignsubmission_file_/Bó Li 12.feedback.html");
        const QString page = QString::fromUtf8(pages.at(1).read());
        QVERIFY(page.contains("Mark: 50 of 100") && !page.contains("Ana") && !page.contains("work.zip"));
    }
};

const Suite<DownloadCliTest> downloadCliTest;

} // namespace queenscope::test

#include "download_cli_test.moc"
