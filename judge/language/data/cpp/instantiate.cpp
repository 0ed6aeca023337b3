// A GCC plugin for making precompiled headers. GCC puts off instantiating templates until the end of a file, and a
// precompiled header stores that work undone, so every submission would repeat it. `#pragma judge instantiate` does it
// on the spot. The two functions are GCC's own, declared here so that its plugin headers need not be installed. Their
// mangled names hold their parameter types, so a compiler in which those differ refuses to load this.

// NOLINTBEGIN(readability-identifier-naming): these names are GCC's
struct cpp_reader;
void instantiate_pending_templates(int retries);
void c_register_pragma(const char* space, const char* name, void (*handler)(cpp_reader*));

extern "C" {

int plugin_is_GPL_compatible;

int plugin_init(void* /*arguments*/, void* /*version*/) {
    c_register_pragma("judge", "instantiate", [](cpp_reader* /*reader*/) { instantiate_pending_templates(0); });
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
