nothing-here = このアドレスには何もありません
nothing-here-help = アドレスが途中で切れているか、間違っているか、存在しない日付やステップを指しています。
afresh = ページを開き直す
