dismiss = Fechar
not-saving =
    Nada está sendo salvo: o armazenamento do navegador está cheio ou bloqueado. Pode jogar: o Nonet
    segue tentando.
export = Exportar
not-read =
    Não foi possível ler suas partidas: o armazenamento do navegador está bloqueado ou em uso em
    outra janela. O Nonet segue tentando.
not-migrated =
    Suas partidas antigas estão seguras, mas a parte do Nonet que as abre não foi baixada. Verifique
    a conexão e recarregue a página.
damaged =
    Parte dos seus dados está danificada e não pôde ser lida. Ela foi separada, e o resto está em
    ordem.
newer =
    Parte dos seus dados é de uma versão mais nova do Nonet. Recarregue para atualizar. Até lá, as
    mudanças nessa parte não serão salvas.
game-gone = Essa partida foi substituída ou excluída em outra janela.
no-language = Seu idioma não foi baixado. Verifique a conexão ou recarregue a página.
worker-failed = O motor do jogo não carregou ou parou. Verifique a conexão e tente de novo.
worker-silent = O motor do jogo não responde. Tente de novo.
worker-outdated = O Nonet foi atualizado. Recarregue a página para continuar.
update-ready = Há uma nova versão.
update = Atualizar
not-downloaded-title = Falha ao baixar
not-downloaded =
    Esta parte do Nonet não foi baixada. Verifique a conexão e tente de novo. Se falhar, recarregue
    a página.
