find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED HINTS ${Python_SITELIB}/nanobind/cmake)

# nanobind compiles sources of its own, which our warnings are not meant for.
get_directory_property(our_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")

# From Python 3.12 on, one build serves every version.
file(GLOB binding_sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(_engine STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${binding_sources})
target_compile_options(_engine PRIVATE ${our_options})
target_compile_definitions(_engine PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_link_libraries(_engine PRIVATE make24 make24-files)

install(TARGETS _engine DESTINATION make24)
if(MAKE24_CLI)
  install(TARGETS make24-cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
