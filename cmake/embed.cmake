# Writes OUTPUT, a source file that holds each of FILES, named from ROOT. See sim/base/resources.hpp.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" text)
  string(APPEND entries "    {\"${name}\", R\"resource(${text})resource\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/resources.hpp\"

static constexpr micromouse::Resource resources[] = {
${entries}};

std::span<const micromouse::Resource> micromouse::all_resources() { return resources; }
")
