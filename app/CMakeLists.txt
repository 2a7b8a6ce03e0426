unknot_layer(unknot_options options PUBLIC unknot_core)
target_precompile_headers(unknot_options REUSE_FROM unknot_claims)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(unknotctl ${cli_sources})
target_link_libraries(unknotctl PRIVATE unknot_options)
target_precompile_headers(unknotctl REUSE_FROM unknot_claims)

add_executable(unknot WIN32 MACOSX_BUNDLE console/main.cpp)
target_link_libraries(unknot PRIVATE unknot_ui unknot_options)
