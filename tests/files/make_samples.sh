#!/usr/bin/env bash
# Remakes samples/ with other people's programs: Chromium, LibreOffice with Math, pandoc and pdfTeX.
set -euo pipefail
out=$(cd "$(dirname "$0")" && pwd)/samples
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

intro="Ann and Bob play a zero-sum game. Ann chooses a row and Bob chooses a column, and the table below shows the payoffs to Ann."
cat >question.html <<END
<!doctype html><meta charset="utf-8"><body style="font: 18px serif; width: 560px">
<p>$intro</p>
<table border="1" cellpadding="8" style="border-collapse: collapse; text-align: center">
<tr><td></td><td>Left</td><td>Middle</td><td>Far right</td></tr>
<tr><td>Stay in</td><td>3</td><td>−0.5</td><td>12</td></tr>
<tr><td>Go out</td><td>-2</td><td>4</td><td>−6</td></tr></table>
<ol type="a"><li>Find the value of the game.</li><li>Is the game fair?</li></ol>
END
cat >body.tex <<END
$intro
\[ \begin{array}{l|ccc} & \mbox{Left} & \mbox{Middle} & \mbox{Far right} \\\\ \hline
\mbox{Stay in} & 3 & -0.5 & 12 \\\\ \mbox{Go out} & -2 & 4 & -6 \end{array} \]
Find the value of the game.
END
printf '%s\n' '\documentclass{article}\begin{document}' "$(cat body.tex)" '\end{document}' >pdftex.tex
cat >formulas.tex <<'END'
\documentclass{article}\begin{document}
Solve the bimatrix game
\[ A = \left[\begin{array}{cc} \frac{1}{2} & -\frac{3}{4} \\[4pt] 5 & 1 \end{array}\right], \quad
   B = \left(\begin{array}{cc} \displaystyle\frac{2}{3} & \displaystyle\frac{10}{7} \\[18pt] 0 & -1 \end{array}\right) \]
\end{document}
END
cat >awkward.tex <<'END'
\documentclass{article}\usepackage{amsmath,graphicx}\pagestyle{empty}\begin{document}
\newcommand\game[1]{Ann and Bob play this game.\begin{center}#1\end{center}\newpage}
\newcommand\cells[1]{\begin{tabular}{ccc}#1\end{tabular}}
\game{\cells{& L & R \\ U & \underline{3} & \underline{5} \\ M & 1 & 2 \\ D & 4 & 0}}
\game{\cells{& L & R \\ U & $1\dfrac12$ & $-2\dfrac13$ \\[9pt] D & 4 & 2}}
\game{\cells{& L & R \\ U & $\left(\dfrac12, \dfrac34\right)$ & $(0, 1)$ \\[9pt] D & $(1, 0)$ & $(2, 5)$}}
\game{$\begin{bmatrix} & 1 & 2 \\ 3 & & 4 \\ 5 & 6 & \end{bmatrix}$}
\game{$A = \begin{pmatrix} 1 & 2 \\ 4 & -3 \end{pmatrix}^T$}
\game{\rotatebox{90}{\cells{1 & 3 & 5 \\ 4 & 2 & 7}}}
\end{document}
END
printf '%s\n\n' "$intro" '$$A = \begin{pmatrix} 1\frac12 & -3 \\ 4 & 2 \end{pmatrix}$$' >matrix.md
printf '%s\n\n' "$intro" '$$A = \frac12 \begin{pmatrix} 1 & 2 \\ 4 & -3 \end{pmatrix}$$' >factor.md
notes="Write your answers in the booklet that is provided, and show all of your working in the space below each one."
printf '%s\n' '\documentclass[twocolumn]{article}\title{Decisions and their analysis}\author{}\date{}' \
  '\begin{document}\maketitle' "$(cat body.tex)" '\newpage' "$notes $notes" \
  '\[ \mbox{Time} \quad 45 \quad \mbox{minutes} \]' "$notes" '\end{document}' >two-columns.tex
cat >equations.md <<END
$intro

|         | Left  | Middle | Far right |
|---------|-------|--------|-----------|
| Stay in | \$3\$ | \$-\frac{1}{2}\$ | \$12\$ |
| Go out  | \$-2\$ | \$4\$ | \$-6\$ |

(a) Find the value of the game.
(b) Is the game fair?
END
printf '%s\n' ',Left,Middle,Far right' 'Stay in,3,=-1/2,=B2*4' 'Go out,-2,4,=B3-C3' >libreoffice.csv

browse() { chromium --headless --no-sandbox --user-data-dir="$work/chromium" "$@" question.html; }
office() { soffice --headless "-env:UserInstallation=file://$work/office" "$@"; }
browse --no-pdf-header-footer --print-to-pdf="$out/chromium.pdf"
browse --window-size=620,420 --screenshot="$out/chromium.png"
cp question.html libreoffice.html
office --infilter="HTML (StarWriter)" --convert-to docx --outdir "$out" libreoffice.html
office --convert-to pdf --outdir "$out" "$out/libreoffice.docx"
office --convert-to xlsx --outdir "$out" libreoffice.csv
cp "$out/libreoffice.docx" encrypted.docx
office --convert-to 'pdf:writer_pdf_Export:{"EncryptFile":{"type":"boolean","value":"true"},"DocumentOpenPassword":{"type":"string","value":"sample"}}' --outdir "$out" encrypted.docx
pandoc equations.md -o "$out/pandoc.docx"
for name in matrix factor; do
  pandoc $name.md -o "$out/$name.docx"
  office --convert-to pdf --outdir "$out" "$out/$name.docx"
done
pdflatex -interaction=batchmode awkward.tex
pdflatex -interaction=batchmode pdftex.tex
pdflatex -interaction=batchmode formulas.tex
pdflatex -interaction=batchmode two-columns.tex
cp awkward.pdf pdftex.pdf formulas.pdf two-columns.pdf "$out"
