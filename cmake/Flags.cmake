set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(EMSCRIPTEN)
    set(CMAKE_C_EXTENSIONS ON)
    # Starting emcc takes as long as compiling a file, so its own clang is called with its flags.
    string(REGEX MATCH "^[0-9]+" major ${CMAKE_C_COMPILER_VERSION})
    find_program(CLEW_WASM_CLANG NAMES clang-${major} clang NAMES_PER_DIR
                 HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
    execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags OUTPUT_VARIABLE emcc_flags
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "<CMAKE_C_COMPILER>" "${CLEW_WASM_CLANG} ${emcc_flags}" CMAKE_C_COMPILE_OBJECT
                   "${CMAKE_C_COMPILE_OBJECT}")
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(CLEW_VERSION="${PROJECT_VERSION}" CGLM_ALL_UNALIGNED _XOPEN_SOURCE=700)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wvla -Wstrict-prototypes
                    -Wmissing-prototypes -Wdouble-promotion -Wfloat-conversion
                    -Wno-missing-field-initializers)

# A fused multiply-add rounds once where WebAssembly rounds twice.
add_compile_options(-ffp-contract=off -fno-math-errno)

# For the folders that decide play: cglm's vector paths give other bits than its scalar ones.
set(CLEW_SCALAR_MATHS -U__SSE__ -U__SSE2__ -U__AVX__ -U__ARM_NEON_FP)

if(CLEW_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
elseif(NOT EMSCRIPTEN)
    # Nothing unwinds the stack, and a debugger has its own tables. These are a tenth of the program.
    add_compile_options(-fno-asynchronous-unwind-tables)
endif()
if(CLEW_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
