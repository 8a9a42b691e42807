find_package(CLI11 2.1 REQUIRED)
find_package(GIF 5.1 REQUIRED)

add_library(queenscope_options STATIC
    options/command_line.cpp
    options/output.cpp
    options/search_options.cpp
    options/system.cpp
)
target_link_libraries(queenscope_options PUBLIC queenscope_model PRIVATE CLI11::CLI11)

add_executable(queenscope-cli
    cli/check.cpp
    cli/count.cpp
    cli/drawing.cpp
    cli/english.cpp
    cli/list.cpp
    cli/main.cpp
    cli/progress.cpp
    cli/render.cpp
    cli/solve.cpp
    cli/stats.cpp
    cli/symmetry.cpp
    cli/trace.cpp
    cli/worksheet.cpp
)
target_link_libraries(queenscope-cli PRIVATE queenscope_options queenscope_export)
set_target_properties(queenscope_options queenscope-cli PROPERTIES
    UNITY_BUILD ${QUEENSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE 0)

# Parsing Qt's headers is most of the cost of compiling a file, so each library is built in a few large pieces.
function(queenscope_qt_library name)
    add_library(${name} STATIC ${ARGN})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${QUEENSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE 20)
endfunction()

queenscope_qt_library(queenscope_model
    model/compare/compare_view.cpp
    model/compare/compare_words.cpp
    model/compare/race.cpp
    model/compare/size_study.cpp
    model/compare/timings.cpp
    model/jobs/job.cpp
    model/jobs/scheduler.cpp
    model/lesson/lesson_document.cpp
    model/lesson/lesson_format.cpp
    model/lesson/lesson_words.cpp
    model/lesson/preparation.cpp
    model/lesson/recovery.cpp
    model/lesson/view_format.cpp
    model/player/history.cpp
    model/player/player.cpp
    model/player/solution_index.cpp
    model/player/totals_keeper.cpp
    model/practice/hand_board.cpp
    model/practice/practice_view.cpp
    model/practice/practice_words.cpp
    model/practice/submission.cpp
    model/settings.cpp
    model/solutions/gallery_model.cpp
    model/solutions/solution_summary.cpp
    model/solutions/solution_words.cpp
    model/solutions/solutions_view.cpp
    model/storage/files.cpp
    model/watch/timeline_model.cpp
    model/watch/tree_model.cpp
    model/watch/watch_model.cpp
    model/watch/watch_view.cpp
    model/wording/continuation_text.cpp
    model/wording/faults.cpp
    model/wording/homework_words.cpp
    model/wording/language.cpp
    model/wording/narrator.cpp
    model/wording/numbers.cpp
    model/wording/question_words.cpp
    model/wording/strategies/backtracking_text.cpp
    model/wording/strategies/bitboard_text.cpp
    model/wording/strategies/generate_and_test_text.cpp
    model/wording/strategies/layers_text.cpp
    model/wording/strategies/look_ahead_text.cpp
    model/wording/strategy_text.cpp
    model/wording/words.cpp
)
target_link_libraries(queenscope_model PUBLIC queenscope_core Qt6::Core)

queenscope_qt_library(queenscope_paint
    paint/board_scene.cpp
    paint/collision_lists.cpp
    paint/compare/chart.cpp
    paint/compare/keeping_scene.cpp
    paint/compare/race_scene.cpp
    paint/compare/size_scene.cpp
    paint/compare/task_scene.cpp
    paint/compare/timing_scene.cpp
    paint/facts_scene.cpp
    paint/family_scene.cpp
    paint/grid.cpp
    paint/icons.cpp
    paint/listing_scene.cpp
    paint/painter.cpp
    paint/practice/practice_cards.cpp
    paint/practice/worksheet_scene.cpp
    paint/solutions/gallery_scene.cpp
    paint/solutions/heat_scene.cpp
    paint/strategy_marks.cpp
    paint/table_scene.cpp
    paint/theme.cpp
    paint/watch/timeline_scene.cpp
    paint/watch/tree_camera.cpp
    paint/watch/tree_layout.cpp
    paint/watch/tree_scene.cpp
)
target_link_libraries(queenscope_paint PUBLIC queenscope_model Qt6::Gui)

queenscope_qt_library(queenscope_export
    export/animation.cpp
    export/encoding.cpp
    export/exportable.cpp
    export/figures.cpp
    export/gif_writer.cpp
)
target_link_libraries(queenscope_export PUBLIC queenscope_model queenscope_paint PRIVATE Qt6::Svg GIF::GIF)

queenscope_qt_library(queenscope_gui
    gui/activity_badge.cpp
    gui/appearance.cpp
    gui/compare/compare_actions.cpp
    gui/compare/compare_page.cpp
    gui/compare/cores_section.cpp
    gui/compare/race_section.cpp
    gui/compare/size_section.cpp
    gui/edit_actions.cpp
    gui/lesson/lecture.cpp
    gui/lesson/lesson_files.cpp
    gui/lesson/note_band.cpp
    gui/lesson/presenter.cpp
    gui/lesson/stop_editor.cpp
    gui/lesson/stops_panel.cpp
    gui/main_window.cpp
    gui/manual/manual_view.cpp
    gui/manual/manual_window.cpp
    gui/pages/board_opener.cpp
    gui/pages/exporter.cpp
    gui/pages/pages.cpp
    gui/practice/check_page.cpp
    gui/practice/hand_page.cpp
    gui/practice/hand_panel.cpp
    gui/practice/practice_page.cpp
    gui/practice/solver_page.cpp
    gui/solutions/gallery_panel.cpp
    gui/solutions/heat_panel.cpp
    gui/solutions/images_panel.cpp
    gui/solutions/solution_panel.cpp
    gui/solutions/solutions_actions.cpp
    gui/solutions/solutions_page.cpp
    gui/top_bar.cpp
    gui/watch/board_panel.cpp
    gui/watch/family_panel.cpp
    gui/watch/text_panels.cpp
    gui/watch/timeline_panel.cpp
    gui/watch/transport_bar.cpp
    gui/watch/tree_panel.cpp
    gui/watch/watch_actions.cpp
    gui/watch/watch_page.cpp
    gui/widgets/actions.cpp
    gui/widgets/board_editor.cpp
    gui/widgets/button.cpp
    gui/widgets/canvas.cpp
    gui/widgets/card_list.cpp
    gui/widgets/dialogs.cpp
    gui/widgets/file_dialogs.cpp
    gui/widgets/go_to_dialog.cpp
    gui/widgets/modal_job.cpp
    gui/widgets/size_field.cpp
    gui/widgets/slider.cpp
    gui/widgets/split.cpp
    gui/widgets/style.cpp
    gui/widgets/styling.cpp
    gui/widgets/tab_order.cpp
)
target_link_libraries(queenscope_gui PUBLIC queenscope_export Qt6::Widgets)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/manual/*.md ${resources}/lessons/*.queens)
qt_add_resources(queenscope_gui embedded PREFIX / BASE ${resources} FILES ${embedded})

# As the program's own source, this would not start compiling until every library was done.
add_library(queenscope_main OBJECT gui/main.cpp)
target_link_libraries(queenscope_main PRIVATE queenscope_core Qt6::Widgets)
add_executable(queenscope WIN32 MACOSX_BUNDLE)
target_link_libraries(queenscope PRIVATE queenscope_main queenscope_gui queenscope_options)
foreach(target queenscope_main queenscope_options)
    target_compile_definitions(${target} PRIVATE QUEENSCOPE_VERSION="${PROJECT_VERSION}")
endforeach()

set_target_properties(queenscope_model queenscope_gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
add_custom_target(programs DEPENDS queenscope queenscope-cli)

# The time goes in the core and the painters, so the rest compiles minutes sooner unoptimised. It is not for packages:
# the linker may keep these slow copies of the core's inline functions.
if(QUEENSCOPE_QUICK AND NOT MSVC)
    foreach(target queenscope_main queenscope_gui queenscope_options)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
    foreach(target queenscope-cli queenscope_export queenscope_model)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
endif()
