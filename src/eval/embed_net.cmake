# Writes the files NETS, parted by commas, in a row as the C source OUTPUT,
# whose FUNCTION returns them.
string(REPLACE "," ";" files "${NETS}")
set(words "")
foreach(file IN LISTS files)
  file(READ "${file}" digits HEX)
  # The program uses these bytes as they are, so it cannot upgrade an older format.
  if(NOT digits MATCHES "^42454c4c4d4e455402000000")
    message(FATAL_ERROR "${file} is not a net of format version 2. To convert an older one, run "
                        "bellman train SHARD --net OLD --epochs 0 --out NEW")
  endif()
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" digits "${digits}")
  string(APPEND words "${digits}")
endforeach()
file(WRITE "${OUTPUT}" "#include \"eval/net.h\"
static _Alignas(64) const unsigned long long words[] = {${words} 0, 0, 0, 0, 0, 0, 0, 0};
const Net *${FUNCTION}(void);
const Net *${FUNCTION}(void) { return (const void *)words; }
")
