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
    model/compare_view.cpp
    model/gallery_model.cpp
    model/hand_board.cpp
    model/history.cpp
    model/job.cpp
    model/lesson/lesson_document.cpp
    model/lesson/lesson_format.cpp
    model/lesson/preparation.cpp
    model/lesson/recovery.cpp
    model/lesson/view_format.cpp
    model/player.cpp
    model/practice_view.cpp
    model/race.cpp
    model/settings.cpp
    model/size_study.cpp
    model/solution_index.cpp
    model/solution_summary.cpp
    model/solutions_view.cpp
    model/submission.cpp
    model/surveyor.cpp
    model/files.cpp
    model/timeline_model.cpp
    model/timings.cpp
    model/totals_keeper.cpp
    model/turn.cpp
    model/watch_model.cpp
    model/watch_view.cpp
    model/wording/backtracking_text.cpp
    model/wording/bitboard_text.cpp
    model/wording/compare_words.cpp
    model/wording/continuation_text.cpp
    model/wording/generate_and_test_text.cpp
    model/wording/layers_text.cpp
    model/wording/lesson_words.cpp
    model/wording/look_ahead_text.cpp
    model/wording/narrator.cpp
    model/wording/practice_words.cpp
    model/wording/solution_words.cpp
    model/wording/strategy_text.cpp
    model/wording/words.cpp
)
target_link_libraries(queenscope_model PUBLIC queenscope_core Qt6::Core)

queenscope_qt_library(queenscope_paint
    paint/board_scene.cpp
    paint/chart.cpp
    paint/collision_lists.cpp
    paint/easel.cpp
    paint/facts_scene.cpp
    paint/family_scene.cpp
    paint/gallery_scene.cpp
    paint/grid.cpp
    paint/heat_scene.cpp
    paint/icons.cpp
    paint/keeping_scene.cpp
    paint/listing_scene.cpp
    paint/race_scene.cpp
    paint/size_scene.cpp
    paint/strategy_marks.cpp
    paint/table_scene.cpp
    paint/task_scene.cpp
    paint/theme.cpp
    paint/timeline_scene.cpp
    paint/timing_scene.cpp
    paint/tree_camera.cpp
    paint/tree_layout.cpp
    paint/tree_scene.cpp
    paint/worksheet_scene.cpp
)
target_link_libraries(queenscope_paint PUBLIC queenscope_core Qt6::Gui)

queenscope_qt_library(queenscope_export
    export/animation.cpp
    export/encoding.cpp
    export/figures.cpp
    export/gif_writer.cpp
)
target_link_libraries(queenscope_export PUBLIC queenscope_model queenscope_paint PRIVATE Qt6::Svg GIF::GIF)

queenscope_qt_library(queenscope_gui
    gui/appearance.cpp
    gui/board_opener.cpp
    gui/compare/compare_actions.cpp
    gui/compare/compare_page.cpp
    gui/compare/cores_section.cpp
    gui/compare/race_section.cpp
    gui/compare/size_section.cpp
    gui/edit_actions.cpp
    gui/exporter.cpp
    gui/lesson/lecture.cpp
    gui/lesson/lesson_files.cpp
    gui/lesson/note_band.cpp
    gui/lesson/presenter.cpp
    gui/lesson/stop_editor.cpp
    gui/lesson/stops_panel.cpp
    gui/look.cpp
    gui/main_window.cpp
    gui/manual_view.cpp
    gui/manual_window.cpp
    gui/pages.cpp
    gui/practice/check_page.cpp
    gui/practice/hand_page.cpp
    gui/practice/hand_panel.cpp
    gui/practice/practice_cards.cpp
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
    gui/watch/sentence_bar.cpp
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
    gui/widgets/dialogs.cpp
    gui/widgets/errand.cpp
    gui/widgets/file_dialogs.cpp
    gui/widgets/go_to_dialog.cpp
    gui/widgets/list_panel.cpp
    gui/widgets/size_field.cpp
    gui/widgets/slider.cpp
    gui/widgets/split.cpp
    gui/widgets/style.cpp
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

# The time goes in the core and the painters. Optimising the rest fully costs minutes of compiling and gains nothing.
if(NOT MSVC)
    foreach(target queenscope_main queenscope_gui queenscope_options)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
    foreach(target queenscope-cli queenscope_export queenscope_model)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
endif()
