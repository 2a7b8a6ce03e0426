include(model/declared_kinds.cmake)

# Each layer links only those below it. None links Widgets.
unknot_layer(unknot_model model PUBLIC Qt6::Core PRIVATE simdjson::simdjson)
unknot_layer(unknot_knowledge rules/knowledge PUBLIC unknot_model)
unknot_layer(unknot_scheduling rules/scheduling PUBLIC unknot_knowledge)
unknot_layer(unknot_claims rules/claims PUBLIC unknot_scheduling)
unknot_layer(unknot_ownership rules/ownership PUBLIC unknot_model)
unknot_layer(unknot_consequences rules/consequences PUBLIC unknot_claims unknot_ownership)
unknot_layer(unknot_deploys rules/deploys PUBLIC unknot_consequences)
unknot_layer(unknot_replicas rules/replicas PUBLIC unknot_claims)
unknot_layer(unknot_plans fixes/plans PUBLIC unknot_deploys unknot_replicas)
unknot_layer(unknot_waits rules/waits PUBLIC unknot_consequences)
unknot_layer(unknot_operators fixes/operators PUBLIC unknot_plans)
unknot_layer(unknot_remedies fixes/remedies PUBLIC unknot_operators unknot_waits)
unknot_layer(unknot_findings views/findings PUBLIC unknot_remedies)
unknot_layer(unknot_explore views/explore PUBLIC unknot_findings)
unknot_layer(unknot_history views/history PUBLIC unknot_findings)
unknot_layer(unknot_records reports/records PUBLIC unknot_remedies)
unknot_layer(unknot_render reports/render PUBLIC unknot_explore unknot_history unknot_records)
unknot_layer(unknot_dumps sources/dumps PUBLIC unknot_model PRIVATE PkgConfig::libyaml LibArchive::LibArchive)
unknot_layer(unknot_audit reports/audit PUBLIC unknot_records Qt6::Sql)
unknot_layer(unknot_history_file reports/history PUBLIC unknot_audit unknot_history)
unknot_layer(unknot_kube sources/kube PUBLIC unknot_model Qt6::Network PRIVATE yaml-cpp::yaml-cpp simdjson::simdjson)
unknot_layer(unknot_profiles sources/profiles PUBLIC unknot_kube PRIVATE qt6keychain)
unknot_layer(unknot_signing reports/signing PUBLIC unknot_records)
unknot_layer(unknot_apply apply PUBLIC unknot_audit unknot_profiles unknot_signing)
unknot_layer(unknot_watch watch PUBLIC unknot_history_file unknot_profiles unknot_render)

file(GLOB_RECURSE pure_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rules/* fixes/* views/*)
list(FILTER pure_files INCLUDE REGEX "\\.(cpp|h)$")
list(FILTER pure_files EXCLUDE REGEX "^rules/knowledge/") # It reads the facts that the program ships with.
add_custom_command(OUTPUT pure.stamp DEPENDS check_pure.cmake ${pure_files} VERBATIM
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Checking that rules and planners are pure"
    COMMAND ${CMAKE_COMMAND} "-DFILES=${pure_files}" -P check_pure.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/pure.stamp)
add_custom_target(unknot_purity DEPENDS pure.stamp)
add_dependencies(unknot_remedies unknot_purity)

add_library(unknot_core INTERFACE)
target_link_libraries(unknot_core INTERFACE unknot_watch unknot_apply unknot_dumps unknot_profiles)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.json)
qt_add_resources(unknot_dumps examples BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${examples})

qt_add_resources(unknot_model fields BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/first-release-fields.json ${PROJECT_SOURCE_DIR}/resources/knowledge.json)
qt_add_resources(unknot_knowledge knowledge BASE ${PROJECT_SOURCE_DIR}/resources PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/rbac/pin-retain.json ${PROJECT_SOURCE_DIR}/resources/mover/mover.sh)

target_precompile_headers(unknot_claims PRIVATE ${UNKNOT_COMMON_HEADERS})
foreach(layer knowledge ownership scheduling consequences deploys replicas waits plans operators remedies findings explore history records dumps audit history_file watch kube profiles signing apply render)
    target_precompile_headers(unknot_${layer} REUSE_FROM unknot_claims)
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(unknot_model TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(unknot_model translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled_catalogues})

# The library for other programs shows one header, and hides the layers.
add_library(unknot_library SHARED library/explain.cpp)
target_link_libraries(unknot_library PRIVATE unknot_render unknot_dumps)
target_sources(unknot_library PUBLIC FILE_SET HEADERS BASE_DIRS library FILES library/unknot/explain.h)
set_target_properties(unknot_library PROPERTIES OUTPUT_NAME unknot-core EXPORT_NAME unknot SOVERSION 0
    CXX_VISIBILITY_PRESET hidden WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_link_options(unknot_library PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
