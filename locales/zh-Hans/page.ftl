app-name = Nonet数独
description = 永远不用猜的数独。可离线玩，无需账号，没有广告和跟踪。

screenshot-play = 手机上带笔记的一局
screenshot-hint = 画在盘面上并附有讲解的提示
screenshot-wide = 宽屏上深色主题的一局

loading = 加载中…
reload = 刷新
not-loaded-title = Nonet未能加载
not-loaded = 请检查网络后重试。已存对局不会丢失。
unsupported-title = Nonet无法在这里运行
unsupported = 需要WebAssembly。请更新浏览器，或允许本网站使用它。
crashed-title = 出了点问题
crashed = Nonet意外停止。刷新后可从最后保存的一步继续。
outdated-title = 请更新浏览器
outdated = Nonet需要Safari或iOS 16、Chrome 105、Firefox 115或更高版本。
