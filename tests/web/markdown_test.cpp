#include "judge/web/render/markdown.hpp"
#include "tests/support/catch.hpp"

using namespace judge::web;

namespace {

std::string html_of(std::string_view markdown) {
    return render_markdown(markdown, "/files/").html;
}

} // namespace

TEST_CASE("formulas are kept from Markdown") {
    CHECK(html_of("$a*b*c < d_1$") == "<p><span class=\"math\">a*b*c &lt; d_1</span></p>\n");
    CHECK(html_of("$$x\\\\y$$") == "<p><span class=\"math display\">x\\\\y</span></p>\n");
    CHECK(html_of("$5 or $6") == "<p>$5 or $6</p>\n");
    CHECK(html_of("\\$a$") == "<p>$a$</p>\n");
    CHECK(html_of("`$a*b$` `$c` `d$`") == "<p><code>$a*b$</code> <code>$c</code> <code>d$</code></p>\n");
    CHECK(html_of("    $a$") == "<pre><code>$a$\n</code></pre>\n");
    CHECK(html_of("[x](/y \"$\"z$\")") == "<p><a href=\"/y\" title=\"$&quot;z$\">x</a></p>\n");
    CHECK_FALSE(render_markdown("`$a$` &#2;7&#2;", "").has_maths);
}

TEST_CASE("HTML in a statement stays text") {
    CHECK(html_of("2< aa,bb...ff<100") == "<p>2&lt; aa,bb...ff&lt;100</p>\n");
    CHECK(html_of("a vector<int> b") == "<p>a vector&lt;int&gt; b</p>\n");
    CHECK(html_of("<script>x</script>") == "<p>&lt;script&gt;x&lt;/script&gt;\n</p>\n");
    CHECK(html_of("[x](javascript:y)") == "<p><a href=\"\">x</a></p>\n");
    CHECK(html_of("a<!-- note -->") == "<p>a</p>\n");
}

TEST_CASE("a statement loads only its own images") {
    const auto markup = render_markdown("![a](art/x.png) ![b](https://example.org/y.png) [c](tests/1.in)", "/files/");
    CHECK(markup.files == std::set<std::string>{"art/x.png"});
    CHECK(markup.html == "<p><img src=\"/files/art%2Fx.png\" alt=\"a\" /> <a href=\"https://example.org/y.png\">b</a> "
                         "<a href=\"tests/1.in\">c</a></p>\n");
}

TEST_CASE("a package's PDF statement is linked") {
    CHECK(html_of("`statement/a.pdf`") ==
          "<p><a href=\"/files/statement%2Fa.pdf\"><code>statement/a.pdf</code></a></p>\n");
}

TEST_CASE("footnotes are numbered and gathered at the end, and hold what a statement may") {
    using test::mentions;
    const auto html = html_of("One![^b] two[^a\">].\n\n[^a\">]: <b>x</b> [y](javascript:z)\n[^b]: $i_1 * i_2$\n\nEnd.");
    CHECK_THAT(html, mentions("One!<sup") && mentions(">1</a></sup> two<sup") && mentions("href=\"#fn-b\"") &&
                         mentions("<li id=\"fn-b\">\n<p><span class=\"math\">i_1 * i_2</span>"));
    CHECK_THAT(html, mentions("&lt;b&gt;x") && !mentions("javascript") && !mentions("a\">") && !mentions("[^"));
    CHECK(html.find("End.") < html.find("class=\"footnotes\""));
}

TEST_CASE("brackets that are no footnotes stay as they are") {
    CHECK(html_of("[^a-z]+ [\\^abc] `[^ x]` [^ab\ncd] [^$x$]") ==
          "<p>[^a-z]+ [^abc] <code>[^ x]</code> [^ab\ncd] [^<span class=\"math\">x</span>]</p>\n");
    const std::string filler(200, 'a');
    CHECK(html_of("[&#94;" + filler + "] [&amp;](/x)") == "<p>[^" + filler + "] <a href=\"/x\">&amp;</a></p>\n");
}
