"""Papers from outside the German-speaking countries, whose words and layout are one template in `words/forms/`.

The template is first said (see `script`), and then read as follows. A line is a band across the page, and `¦`
separates its cells. A line that begins with `¦` continues the band, and `¶` begins a new one.

@foot           the bands that follow stand at the foot of the page
@page           a new page
<…>             a right title holds one of the words so marked; `«` and `»` print angle brackets

A cell may open with styles in backticks: its share of the width as a number, `box`, `shade`, `dark`, `right`, `centre`,
`small`, `caps`, `grid`, `swap` (the band is mirrored half of the time), and how its pairs stand: `inline`, `tab`,
`flush`, `stack` or `across`. Its lines are separated by `//`:

!! ! * _ ^      before a text: huge, large, bold, small, or in a bar
label :: value  a pair
a ;; b          a table's row, which is bold after `=`; `↵` breaks a line within it
+2-5 name       the phrase, so many times
-               an empty line
@logo           also @emblem, @rule, @dashes, @barcode, @code, @chart, @scribble, and @stamp with its text
"""
